import { execFile } from 'node:child_process';
import { packagePath } from '../../src/engine/package-path.js';

/** Runs the real command line. `lines()` parses its standard output as JSON lines. */
export function runCommand(args, { input = '', env = {}, cwd = undefined } = {}) {
  return new Promise((resolve) => {
    const options = { env: { ...process.env, ...env }, cwd, maxBuffer: 64 << 20 };
    const child = execFile(
      process.execPath,
      [packagePath('bin/clauseway.js'), ...args],
      options,
      (_, stdout, stderr) => {
        const lines = () =>
          stdout
            .trim()
            .split('\n')
            .map((line) => JSON.parse(line));
        resolve({ status: child.exitCode, stdout, stderr, lines });
      },
    );
    child.stdin.end(input);
  });
}
