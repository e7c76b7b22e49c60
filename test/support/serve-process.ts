import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { packagePath } from '../../src/engine/package-path.js';

const MAIN = new URL('../../dist/cli/main.js', import.meta.url).href;

/** Resolves once the output matches `started`, and rejects with the output if the process ends before. */
function startProcess(args, started, env) {
  // The built entry point: `bin/` would build the web app too.
  const script = `(await import(${JSON.stringify(MAIN)})).main(${JSON.stringify(['node', 'clauseway', ...args])})`;
  const child = spawn(process.execPath, ['--input-type=module', '--eval', script], {
    cwd: packagePath('test'),
    env: { ...process.env, ...env },
  });
  const exited = once(child, 'close');
  async function stop(signal = 'SIGTERM') {
    child.kill(signal);
    return (await exited)[0];
  }
  return new Promise((resolve, reject) => {
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk;
        const match = output.match(started);
        if (match) resolve({ url: match[1], pid: child.pid, stop, output: () => output });
      });
    }
    exited.then(() => reject(new Error(output)));
  });
}

/** `clauseway serve` as a process of its own, on a free port. */
export const startServeProcess = (env) => startProcess(['serve', '--port', '0'], /is running at (\S+)\n/, env);

export const startWorkerProcess = (env) => startProcess(['worker'], /is taking jobs/, env);
