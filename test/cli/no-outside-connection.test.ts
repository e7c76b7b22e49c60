import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { packagePath } from '../../src/engine/package-path.js';
import { createClient } from '../support/api-client.js';
import { sampleFile } from '../support/inputs/sample-files.js';
import { createStorage } from '../support/test-storage.js';

const canTrace = spawnSync('strace', ['-e', 'trace=none', 'true']).status === 0;

// System calls are watched, because a native library's telemetry would pass by any hook in Node.
test.skipIf(!canTrace)(
  'a whole ask and review open no network connection (skipped without strace)',
  async () => {
    const storage = await createStorage();
    onTestFinished(storage.remove);
    const trace = join(storage.env.DATA_DIR, 'trace');
    const { ORT_DISABLE_TELEMETRY: _, ...environment } = process.env;
    const watch = ['-f', '--seccomp-bpf', '-o', trace, '-e', 'trace=connect,sendto,sendmmsg,listen'];
    const server = spawn(
      'strace',
      [...watch, process.execPath, packagePath('bin/clauseway.js'), 'serve', '--port', '0'],
      {
        env: { ...environment, ...storage.env },
        detached: true,
      },
    );
    const exited = once(server, 'exit');
    let output = '';
    server.stdout.on('data', (chunk) => {
      output += chunk;
    });

    try {
      await vi.waitUntil(() => output.includes('models are ready'), 100_000);
      const visitor = createClient(output.match(/running at (\S+)/)[1]);
      expect((await visitor.ask('When must Maria Gonzalez report a breach under GDPR?')).status).toBe(200);
      expect((await visitor.review(sampleFile('policy-en.pdf'), { fileName: 'policy.pdf' })).status).toBe(200);
    } finally {
      process.kill(-server.pid, 'SIGTERM');
      await exited;
    }
    const calls = readFileSync(trace, 'utf8').split('\n');
    expect(calls.some((call) => call.includes('listen('))).toBe(true);
    expect(calls.filter((call) => call.includes('AF_INET'))).toEqual([]);
  },
  150_000,
);
