/** The dictionary of a stream, which is never packed or encrypted. */
const LONGEST_DICTIONARY = 16 * 1024;
const DECODING_KEYS = /\/(?:Filter|BitsPerComponent)\b/g;

/**
 * A copy of a PDF whose pictures keep their place and size, but cannot be decoded. PDF.js decodes every picture of a page
 * at once when asked what the page draws, and has no option against it; without these two keys it gives up on each.
 * The keys are renamed in place, so that no offset moves. A picture that hides from this meets the reader's memory limit.
 */
export function disablePictures(file: Buffer): Buffer {
  const copy = Buffer.from(file);
  let from = 0;
  for (let end = file.indexOf('stream'); end >= 0; end = file.indexOf('stream', from)) {
    const before = file.toString('latin1', Math.max(from, end - LONGEST_DICTIONARY), end);
    const dictionary = before.slice(Math.max(0, before.lastIndexOf('obj')));
    const isData = before.endsWith('end');
    if (!isData && /\/Subtype\s*\/Image\b/.test(dictionary)) {
      for (const { index } of dictionary.matchAll(DECODING_KEYS)) copy.write('_', end - dictionary.length + index + 1);
    }
    from = end + 'stream'.length;
  }
  return copy;
}
