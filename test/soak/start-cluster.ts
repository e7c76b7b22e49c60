import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

const DEBIAN = '/usr/lib/postgresql';

/** The folder of PostgreSQL's programs, if they are installed. */
export function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [...process.env.PATH.split(delimiter), ...versions.map((version) => join(DEBIAN, version, 'bin'))];
  return folders.find((folder) => existsSync(join(folder, 'initdb')));
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A PostgreSQL of the soak's own in `folder`, with fsync on. */
export async function startCluster(folder) {
  mkdirSync(folder);
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  const owner = process.getuid() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (owner) execFileSync('chown', ['postgres', folder]);
  const run = (program, ...words) =>
    promisify(execFile)(join(findPostgres(), program), ['-D', folder, ...words], { cwd: folder, ...owner });

  await run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale');
  const port = await freePort();
  const options = `-h 127.0.0.1 -p ${port} -c unix_socket_directories=`;
  const isRunning = () => run('pg_ctl', 'status').then(Boolean, () => false);
  const cluster = {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    async start() {
      if (!(await isRunning())) await run('pg_ctl', '-l', join(folder, 'log'), '-o', options, '-w', 'start');
    },
    /** `fast` ends the sessions in order; `immediate` is a crash, after which the log is replayed. */
    async stop(mode) {
      if (await isRunning()) await run('pg_ctl', '-m', mode, '-w', 'stop');
    },
  };
  await cluster.start();
  return cluster;
}
