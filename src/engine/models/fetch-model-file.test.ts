import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fetchModelFile } from './fetch-model-file.js';

const weights = randomBytes(300_000);
const sha256 = createHash('sha256').update(weights).digest('hex');

async function hub(handle) {
  const server = createServer(handle);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const folder = mkdtempSync(join(tmpdir(), 'clauseway-hub-'));
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  const url = `http://127.0.0.1:${server.address().port}/weights`;
  return { folder, fetch: () => fetchModelFile(url, join(folder, 'weights'), sha256, () => {}) };
}

test('a dropped download resumes where it stopped', async () => {
  const starts = [];
  const { folder, fetch } = await hub((request, response) => {
    const start = Number(request.headers.range?.match(/\d+/)[0] ?? 0);
    starts.push(start);
    if (start > 0) return response.writeHead(206).end(weights.subarray(start));
    response.writeHead(200, { 'content-length': weights.length }).write(weights.subarray(0, 100_000));
    setTimeout(() => request.socket.destroy(), 500);
  });
  await fetch();
  expect(readFileSync(join(folder, 'weights')).equals(weights)).toBe(true);
  expect(starts).toHaveLength(2);
  expect(starts[1]).toBeGreaterThan(0);
});

test.each([
  ['other bytes', (response) => response.end('not the model'), /checksum/],
  ['a refusal', (response) => response.writeHead(403).end(), /403/],
])('%s leaves no file behind', async (_, reply, message) => {
  const { folder, fetch } = await hub((_request, response) => reply(response));
  await expect(fetch()).rejects.toThrow(message);
  expect(readdirSync(folder)).toEqual([]);
});
