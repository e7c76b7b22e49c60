import { once } from 'node:events';
import { createServer, request } from 'node:http';

/** A load balancer with no affinity: each request goes to the next of `targets`, named in the reply's `x-target`. */
export async function startProxy(targets) {
  let turn = 0;
  const server = createServer((incoming, outgoing) => {
    const target = targets[turn++ % targets.length];
    const { method, headers } = incoming;
    const forwarded = request(target + incoming.url, { method, headers }, (reply) => {
      reply.pipe(outgoing.writeHead(reply.statusCode, { ...reply.headers, 'x-target': target }));
    });
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    targets,
    close: () => server.close().closeAllConnections(),
  };
}
