import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../src/engine/package-path.js';
import { engineSettingsSchema } from '../../src/engine/settings.js';
import { createLog } from '../../src/server/platform/log.js';
import { openStore } from '../../src/server/platform/open-store.js';
import { readServerSettings, serverSettingsSchema } from '../../src/server/platform/settings.js';
import type { Store } from '../../src/server/platform/store.js';

export interface Server {
  url: string;
  residentMegabytes(): number;
  stop(): Promise<void>;
}

/** A data folder that lasts as long as one measurement. */
export interface Installation {
  folder: string;
  /** Only while no server runs. */
  withStore<Result>(work: (store: Store) => Promise<Result>): Promise<Result>;
  /** The built `clauseway serve` as a process of its own. Resolves when it is ready. */
  serve(): Promise<Server>;
  remove(): Promise<void>;
}

/** The operator's database, providers and mail must stay out of it; only the models' settings pass. */
function environment(): NodeJS.ProcessEnv {
  const settings = { ...engineSettingsSchema.shape, ...serverSettingsSchema.shape };
  const kept = Object.entries(process.env).filter(([name]) => !(name in settings) || /^(?:MODEL|HF)_/.test(name));
  // The rate limit still counts each request.
  return { ...Object.fromEntries(kept), VISITOR_PLAN: 'enterprise', RATE_LIMIT_PER_MINUTE: '1000000' };
}

export function createInstallation(): Installation {
  const folder = mkdtempSync(join(tmpdir(), 'clauseway-bench-'));
  const stops: Server['stop'][] = [];
  // Also after Ctrl+C: a filled folder takes most of a gigabyte.
  const removeFolder = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  process.once('exit', removeFolder);

  async function serve(): Promise<Server> {
    // `bin/` would build the web app too.
    const main = JSON.stringify(pathToFileURL(packagePath('dist/cli/main.js')));
    const script = `import(${main}).then(({ main }) => main(['node', 'clauseway', 'serve', '--port', '0']))`;
    const child = spawn(process.execPath, ['--eval', script], { cwd: folder, env: environment() });
    const kill = (): boolean => child.kill('SIGKILL');
    process.prependOnceListener('exit', kill);
    const exited = once(child, 'close').finally(() => process.off('exit', kill));
    const stop = async (): Promise<void> => {
      child.kill();
      await exited;
    };
    stops.push(stop);

    let output = '';
    const url = await new Promise<string>((resolve, reject) => {
      const read = (chunk: Buffer): void => {
        output = (output + chunk).slice(-4000);
        const found = /is running at (\S+)\n/.exec(output)?.[1];
        if (found) resolve(found);
      };
      for (const stream of [child.stdout, child.stderr]) stream.on('data', read);
      exited.then(() => reject(new Error(`The server did not start:\n${output}`)), reject);
    });
    while (!(await fetch(`${url}/readyz`)).ok) await sleep(50);
    const kilobytes = () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)], { encoding: 'utf8' }));
    return { url, stop, residentMegabytes: () => (kilobytes() * 1024) / 1e6 };
  }

  return {
    folder,
    serve,
    async withStore(work) {
      const settings = readServerSettings({ DATA_DIR: join(folder, 'data') });
      const { store, close } = await openStore(settings, createLog('error'));
      return work(store).finally(close);
    },
    async remove() {
      for (const stop of stops) await stop();
      process.off('exit', removeFolder);
      removeFolder();
    },
  };
}
