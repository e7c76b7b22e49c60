import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { DocumentError } from '../document-error.js';

/** Those in which our seven languages are saved. */
const ENCODINGS = [
  ...['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'utf-32-le', 'utf-32-be'],
  ...['cp1252', 'mac-roman', 'gb18030', 'big5hkscs', 'cp1256', 'iso8859-6'],
];

/** Makes every line end a line feed. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  if (!encoding) throw new DocumentError('binary');
  // PostgreSQL cannot store a NUL, and no author means one.
  return iconv
    .decode(bytes, encoding.replace(/-sig$/i, ''))
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replaceAll('\0', '');
}
