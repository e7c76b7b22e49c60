import { extname } from 'node:path';
import { DocumentError } from './document-error.js';

export type FileFormat = 'pdf' | 'docx' | 'xlsx' | 'csv' | 'text';

const EXTENSIONS: Record<string, FileFormat> = {
  '.pdf': 'pdf',
  '.docx': 'docx',
  '.xlsx': 'xlsx',
  '.csv': 'csv',
  '.txt': 'text',
  '.md': 'text',
  '.markdown': 'text',
};

const OTHER_FORMATS: [signature: string, name: string][] = [
  ['{\\rtf', 'RTF'],
  ['\x89PNG', 'PNG'],
  ['\xff\xd8\xff', 'JPEG'],
  ['GIF8', 'GIF'],
  ['II*\0', 'TIFF'],
  ['MM\0*', 'TIFF'],
  ['\x1f\x8b', 'gzip'],
  ['Rar!\x1a', 'RAR'],
  ['7z\xbc\xaf', '7z'],
];

const COMPOUND_FILE = '\xd0\xcf\x11\xe0';

/** Goes by the content, so that a PDF named .docx is still read, and refuses what we have no reader for. */
export function detectFormat(bytes: Uint8Array, fileName: string): FileFormat {
  if (bytes.length === 0) throw new DocumentError('emptyFile');
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const head = file.toString('latin1', 0, 1024);
  const extension = extname(fileName.trim()).toLowerCase();
  const named = EXTENSIONS[extension];

  // Office wraps a document that has a password in the same container as the old binary formats.
  if (head.startsWith(COMPOUND_FILE)) {
    throw new DocumentError(file.includes('EncryptedPackage', 0, 'utf16le') ? 'password' : 'oldWord');
  }
  const other = OTHER_FORMATS.find(([signature]) => head.startsWith(signature));
  if (other) throw new DocumentError('otherFormat', { format: other[1] });
  if (head.startsWith('PK\x03\x04')) return named === 'xlsx' || named === 'csv' ? 'xlsx' : 'docx';
  if (head.startsWith('%PDF-') || (named === 'pdf' && head.includes('%PDF-'))) return 'pdf';

  if (named === 'text' || named === 'csv') return named;
  if (named) throw new DocumentError('mislabelled', { extension, format: named.toUpperCase() });
  throw new DocumentError(extension === '.doc' ? 'oldWord' : 'extension');
}
