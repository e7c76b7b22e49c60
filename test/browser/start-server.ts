import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { templateFolder } from '../support/test-storage.js';

export type Settings = Record<string, string>;

export interface Server {
  url: string;
  dataFolder: string;
  /** All that it has printed so far. */
  output(): string;
  stop(): Promise<void>;
}

const COMMAND = fileURLToPath(new URL('../../bin/clauseway.js', import.meta.url));
const START_LIMIT_MS = 180_000;
/** A developer's own database and providers must not reach a test. */
const OWN_SERVICES = /^(DATABASE_URL|HOST|VISITOR_PLAN|(LLM|TTS|SMTP|STRIPE)_.*)$/;

async function freePort(): Promise<number> {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Runs `clauseway serve` on a free port and an empty database, and waits until its models are loaded. */
export async function startServer(settings: Settings = {}, args: string[] = []): Promise<Server> {
  const folder = await mkdtemp(join(tmpdir(), 'clauseway-browser-'));
  const dataFolder = join(folder, 'data');
  // Making a database takes longer than the rest of a start. The demo insists on making its own.
  if (!args.includes('--demo')) await cp(await templateFolder(), dataFolder, { recursive: true });
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const inherited = Object.entries(process.env).filter(([name]) => !OWN_SERVICES.test(name));
  const serve = [COMMAND, 'serve', '--port', String(port), '--data', dataFolder, ...args];
  // Optimising the database's WebAssembly costs more than it saves in a server that lives for a few tests.
  const child = spawn(process.execPath, ['--liftoff-only', ...serve], {
    cwd: folder,
    env: { ...Object.fromEntries(inherited), ...settings },
  });
  // A crash of the tests must not leave a server running.
  const kill = () => child.kill();
  process.once('exit', kill);
  const exited = once(child, 'exit').finally(() => process.off('exit', kill));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
    });
  }

  const stop = async () => {
    kill();
    await exited;
    await rm(folder, { recursive: true, force: true });
  };

  const deadline = Date.now() + START_LIMIT_MS;
  while (!(await fetch(`${url}/readyz`).catch(() => undefined))?.ok) {
    if (child.exitCode !== null || child.signalCode !== null || Date.now() > deadline) {
      await stop();
      throw new Error(`The server did not become ready:\n${output}`);
    }
    await sleep(150);
  }
  return { url, dataFolder, output: () => output, stop };
}
