import { expect, onTestFinished, test, vi } from 'vitest';
import { busyQueues, limitConcurrency } from './limit-concurrency.js';

test('a full queue refuses at once, and a failed task frees its place', async () => {
  const inTurn = limitConcurrency('test', { running: 1, waiting: 1 });
  const tasks = [inTurn(() => Promise.reject(new Error('first'))), inTurn(async () => 2), inTurn(async () => 3)];
  const early = inTurn.admit(async () => expect.unreachable());
  expect(await Promise.allSettled([...tasks, early])).toMatchObject([
    { reason: { message: 'first' } },
    { value: 2 },
    { reason: { code: 'unavailable' } },
    { reason: { code: 'unavailable' } },
  ]);
  expect(await inTurn(async () => 4)).toBe(4);
});

test('one holder cannot fill the queue, and a task that is cancelled or waits too long leaves it without running', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const inTurn = limitConcurrency('test', { running: 1, waiting: 2, waitSeconds: 30, perHolder: 2 });
  const [work, leaving] = [vi.fn(async () => 'ran'), new AbortController()];
  const slow = inTurn(() => new Promise((resolve) => setTimeout(resolve, 40_000)), { holder: 'ana' });
  const cancelled = inTurn(work, { holder: 'ana', signal: leaving.signal });
  await expect(inTurn(work, { holder: 'ana' })).rejects.toMatchObject({ code: 'rate_limited' });
  const late = inTurn(work, { holder: 'ben' }).catch(({ code }) => code);
  leaving.abort(new Error('left'));
  await expect(cancelled).rejects.toThrow('left');

  await vi.advanceTimersByTimeAsync(30_000);
  const next = inTurn(work, { holder: 'ana' });
  expect(busyQueues()).toEqual([{ name: 'test', running: 1, waiting: 1, longestSeconds: 30 }]);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(await Promise.all([slow, late, next])).toEqual([undefined, 'unavailable', 'ran']);
  expect(work).toHaveBeenCalledOnce();
  expect(busyQueues()).toEqual([]);
});
