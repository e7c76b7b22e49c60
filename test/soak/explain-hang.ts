import { spawnSync } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import pg from 'pg';

const PROBE_MS = 3000;

const SESSIONS = `
  SELECT pid, state, wait_event, pg_blocking_pids(pid) AS blocked_by,
    round(extract(epoch FROM now() - xact_start)) AS seconds, left(query, 120) AS query
  FROM pg_stat_activity WHERE xact_start IS NOT NULL AND pid <> pg_backend_pid()`;

/** How far each unfinished `fetch` of this process has come. */
const open = new Map();
const STAGES = {
  'undici:client:sendHeaders': 'is sending its body',
  'undici:request:bodySent': 'is waiting for a reply',
  'undici:request:headers': 'is reading the reply',
};
subscribe('undici:request:create', ({ request }) => open.set(request, { since: Date.now(), stage: 'is connecting' }));
for (const [channel, stage] of Object.entries(STAGES)) {
  subscribe(channel, ({ request, socket }) =>
    Object.assign(open.get(request) ?? {}, { stage }, socket && { port: socket.localPort }),
  );
}
for (const end of ['trailers', 'error']) subscribe(`undici:request:${end}`, ({ request }) => open.delete(request));

const outputOf = (program, ...words) =>
  spawnSync(program, words, { encoding: 'utf8' }).stdout?.trimEnd() ?? `${program} is not installed`;

/** Bytes left in a socket's queues show which side has stopped reading. */
function describeRequest([{ method, origin, path }, { since, stage, port }]) {
  const sockets = port ? `\n${outputOf('ss', '-tnH', `sport = :${port} or dport = :${port}`)}` : '';
  return `${method} ${origin}${path} ${stage} after ${Math.round((Date.now() - since) / 1000)} s${sockets}`;
}

/** `/healthz` needs only the event loop, and `/readyz` the database too. */
async function describeServer({ url, pid }) {
  const probe = (path) =>
    fetch(url + path, { signal: AbortSignal.timeout(PROBE_MS) }).then(
      ({ status }) => `${path} ${status}`,
      (error) => `${path} ${error.cause?.code ?? error.name}`,
    );
  const threads = outputOf('ps', '-L', '-o', 'tid,stat,time,wchan:20', '-p', String(pid));
  return `Server ${url}: ${(await Promise.all(['/healthz', '/readyz'].map(probe))).join(', ')}\n${threads}`;
}

async function describeSessions({ url }) {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: PROBE_MS, query_timeout: PROBE_MS });
  try {
    await client.on('error', () => undefined).connect();
    const { rows } = await client.query(SESSIONS);
    return [`PostgreSQL has ${rows.length} open transactions`, ...rows.map((row) => JSON.stringify(row))].join('\n');
  } catch (error) {
    return `PostgreSQL does not answer: ${error.message}`;
  } finally {
    await client.end();
  }
}

/** What the oldest requests, the servers and the database are doing now. The servers' logs add their queues. */
export async function explainHang({ servers, cluster }) {
  const requests = [`${open.size} requests are open`, ...[...open].slice(0, 3).map(describeRequest)];
  const others = await Promise.all([...servers.map(describeServer), ...(cluster ? [describeSessions(cluster)] : [])]);
  return [...requests, ...others].join('\n');
}
