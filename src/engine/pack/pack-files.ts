import { createHash } from 'node:crypto';

export const PACK_FORMAT = 'clauseway-pack/1';

/** The same in every language, so that one command verifies any pack. */
export const PACK_FILES = {
  readMe: 'README.txt',
  statement: 'statement-of-applicability.xlsx',
  signed: 'statement-signed.xlsx',
  gaps: 'gap-register.xlsx',
  docx: 'report.docx',
  html: 'report.html',
  manifest: 'manifest.json',
  auditLog: 'audit-log.jsonl',
  sums: 'SHA256SUMS',
} as const;

/** At four bytes each, a whole name stays under the 255 bytes that file systems allow. */
const LONGEST_STEM = 50;

export const sha256Of = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

function splitName(name: string): [stem: string, extension: string] {
  const [, stem = name, extension = ''] = name.trim().match(/^(.*)(\.[a-z][a-z\d]{0,7}|\.7z)$/is) ?? [];
  return [stem, extension.toLowerCase()];
}

/** Only letters, digits and inner hyphens and dots. The reference in front keeps it distinct, and from being "CON". */
function safeName(reference: string, words: string): string {
  const plain = words.normalize('NFC').replace(/(?:[^\p{L}\p{M}\p{N}_.]|\.{2,})+/gu, '-');
  const stem = [...plain.replace(/^[-.]+/, '')].slice(0, LONGEST_STEM).join('');
  return `${reference}-${stem}`.replace(/[-.]+$/, '');
}

/** A document keeps its name when a version in another format follows, so the content decides the extension. */
export function documentPath(reference: string, name: string, version: number, bytes: Uint8Array): string {
  const [stem, named] = splitName(name);
  const head = Buffer.from(bytes.subarray(0, 1024)).toString('latin1');
  const isPdf = head.startsWith('%PDF-') || (named === '.pdf' && head.includes('%PDF-'));
  const asText = ['.md', '.markdown'].includes(named) ? named : '.txt';
  const extension = head.startsWith('PK\x03\x04') ? '.docx' : isPdf ? '.pdf' : asText;
  return `documents/${safeName(reference, stem)}-v${version}${extension}`;
}

export function recordPath(reference: string, clause: string, fileName: string): string {
  const [stem, extension] = splitName(fileName);
  return `records/${safeName(reference, `${clause} ${stem}`)}${extension}`;
}
