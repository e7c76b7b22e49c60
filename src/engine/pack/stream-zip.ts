import { setImmediate } from 'node:timers/promises';
import { Zip, ZipDeflate } from 'fflate';

export interface ZipEntry {
  path: string;
  content: Iterable<Uint8Array> | AsyncIterable<Uint8Array>;
}

/** Beyond these a ZIP needs the 64-bit format, which the library does not write. */
export const ZIP_LIMITS = { bytes: 2 ** 32 - 1, entries: 65_535 } as const;
export const TOO_LARGE = 'The pack would pass the 4 GB or 65,535 files that a ZIP can hold. Remove some large records.';

const SLICE_BYTES = 128 * 1024;
const ALREADY_COMPRESSED = /\.(?:pdf|docx|xlsx|pptx|zip|gz|7z|png|jpe?g|webp|mp4)$/;
/** As made on Unix, since some tools misread the UTF-8 names of other archives. */
const PLAIN_FILE = { os: 3, attrs: 0o100644 * 2 ** 16 };

/** Takes the next entry only when the reader has taken the last, and lets other work run between slices. */
export async function* streamZip(entries: AsyncIterable<ZipEntry>, mtime: Date): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const written = { bytes: 0, entries: 0 };
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    written.bytes += chunk.length;
    if (written.bytes > ZIP_LIMITS.bytes || written.entries > ZIP_LIMITS.entries) throw new RangeError(TOO_LARGE);
    if (chunk.length > 0) ready.push(chunk);
  });

  for await (const { path, content } of entries) {
    const file = new ZipDeflate(path, { level: ALREADY_COMPRESSED.test(path) ? 0 : 6 });
    written.entries += 1;
    zip.add(Object.assign(file, PLAIN_FILE, { mtime }));
    for await (const bytes of content) {
      for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
        file.push(bytes.subarray(at, at + SLICE_BYTES));
        yield* ready.splice(0);
        await setImmediate();
      }
    }
    file.push(new Uint8Array(), true);
    yield* ready.splice(0);
  }
  zip.end();
  yield* ready;
}
