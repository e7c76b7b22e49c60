import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import type { Store } from '../store.js';
import { answerCommand, sendCommand } from './admin-channel.js';
import { pipeFor } from './lock-data-folder.js';

test('a slow command gets its reply over a connection that, like a Windows pipe, cannot be half closed', async () => {
  const features = [{ commands: { echo: (_store: Store, input: unknown) => sleep(50, input) } }];
  const holder = createServer({ allowHalfOpen: false }, (socket) => void answerCommand(socket, {} as Store, features));
  await once(holder.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void holder.close());
  const input = 'größer\n'.repeat(50_000);
  const socket = connect((holder.address() as AddressInfo).port, '127.0.0.1');
  expect(await sendCommand(socket, { command: 'echo', input })).toBe(input);
});

test('on Windows a folder has one lock, however its path is spelt', () => {
  expect(pipeFor('c:\\data')).toBe(pipeFor('C:\\Data'));
  expect(pipeFor('c:\\data')).not.toBe(pipeFor('d:\\data'));
});
