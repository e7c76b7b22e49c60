import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { fetchOutside } from '../outbound/fetch-outside.js';
import { networkCause } from '../outbound/network-cause.js';

const STALL_MS = 120_000;
const ATTEMPTS = 3;

export async function sha256OfFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}

/** Downloads to `target`, resuming after a dropped connection. Nothing appears there unless its checksum is right. */
export async function fetchModelFile(
  url: string,
  target: string,
  sha256: string,
  onBytes: (received: number) => void,
): Promise<void> {
  if (existsSync(target)) return;
  const partial = `${target}.${process.pid}.part`;
  let received = 0;

  async function fetchRest(): Promise<void> {
    const stalled = new AbortController();
    const timer = setTimeout(() => stalled.abort(new Error('the download stalled')), STALL_MS);
    try {
      const headers = received ? { range: `bytes=${received}-` } : undefined;
      const { ok, status, body } = await fetchOutside(url, { headers, signal: stalled.signal });
      if (!ok || !body) throw new Error(`the server answered ${status}`);
      if (status !== 206) received = 0;
      const file = createWriteStream(partial, { flags: received ? 'r+' : 'w', start: received });
      const start = received;
      try {
        await pipeline(async function* () {
          for await (const chunk of body) {
            timer.refresh();
            yield chunk;
            onBytes(start + file.bytesWritten);
          }
        }, file);
      } finally {
        received = start + file.bytesWritten;
      }
    } finally {
      clearTimeout(timer);
    }
  }

  try {
    for (let attempt = 1; ; attempt++) {
      const before = received;
      try {
        await fetchRest();
        break;
      } catch (error) {
        // With no byte received the host is out of reach, and waiting would only delay saying so.
        if (attempt === ATTEMPTS || received === before) throw error;
        await sleep(500 * attempt);
      }
    }
    if ((await sha256OfFile(partial)) !== sha256) throw new Error('its checksum is not the pinned one');
    await rename(partial, target);
  } catch (error) {
    // Anyone may be shown this, so a password in the address is left out.
    const cause = networkCause(error) ?? (error instanceof Error ? error.message : String(error));
    throw new Error(`could not download from ${new URL(url).host}: ${cause.replace(/\/\/\S*@/, '//')}`);
  } finally {
    await rm(partial, { force: true });
  }
}
