import { setTimeout as sleep } from 'node:timers/promises';

export async function waitUntil(what, isSo, seconds = 90) {
  const deadline = Date.now() + seconds * 1000;
  while (!(await isSo())) {
    if (Date.now() > deadline) throw new Error(`Gave up after ${seconds} s of waiting until ${what}.`);
    await sleep(100);
  }
}
