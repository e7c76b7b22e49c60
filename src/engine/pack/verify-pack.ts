import { strFromU8, unzipSync } from 'fflate';
import { z } from 'zod';
import { PACK_FILES, PACK_FORMAT, sha256Of } from './pack-files.js';

export interface PackVerdict {
  /** How many files were compared with a hash. */
  checked: number;
  faults: { path: string; fault: 'altered' | 'missing' | 'unlisted' | 'unsigned' }[];
  /** It holds the manifest's hash, so the files are vouched for only once the caller has verified it. */
  auditLog: string;
}

/** The longest text that Node can hold, and far more than any file in a pack. */
const MAX_ENTRY_BYTES = 500 * 1024 * 1024;

const manifestSchema = z.object({
  format: z.literal(PACK_FORMAT),
  files: z.array(z.object({ path: z.string(), sha256: z.string() })),
});
const loggedSchema = z.object({ action: z.literal('pack.exported'), details: z.object({ manifest: z.string() }) });

function parseJson<Schema extends z.ZodType>(schema: Schema, text: string): z.output<Schema> | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

function listEntries(zip: Uint8Array): string[] {
  const names: string[] = [];
  try {
    unzipSync(zip, { filter: ({ name }) => !names.push(name) });
  } catch {
    throw new Error('This ZIP is damaged or incomplete. Download it again.');
  }
  return names.filter((name) => !name.endsWith('/'));
}

/** One at a time, so that a large pack is never unpacked whole. */
function readEntry(zip: Uint8Array, path: string): Uint8Array {
  try {
    const files = unzipSync(zip, { filter: (file) => file.name === path && file.originalSize <= MAX_ENTRY_BYTES });
    return Object.values(files)[0] ?? new Uint8Array();
  } catch {
    return new Uint8Array();
  }
}

/** Compares a pack's files with its manifest and its SHA256SUMS. */
export function verifyPack(zip: Uint8Array): PackVerdict {
  const names = listEntries(zip);
  const readText = (path: string): string => strFromU8(readEntry(zip, path));
  const manifest = parseJson(manifestSchema, readText(PACK_FILES.manifest));
  if (!manifest) throw new Error(`This ZIP is not an auditor's pack: it has no valid ${PACK_FILES.manifest}.`);

  const hashes = new Map(names.map((name) => [name, sha256Of(readEntry(zip, name))]));
  const sums = [...readText(PACK_FILES.sums).matchAll(/^([\da-f]{64}) {2}(.+)$/gm)];
  const expected = [...manifest.files, ...sums.map(([, sha256, path = '']) => ({ path, sha256 }))];
  const own = [PACK_FILES.manifest, PACK_FILES.auditLog, PACK_FILES.sums];
  const listed = new Set([...manifest.files.map(({ path }) => path), ...own]);

  const faults = new Map<string, PackVerdict['faults'][number]['fault']>();
  for (const { path, sha256 } of expected) if (hashes.get(path) !== sha256) faults.set(path, 'altered');
  for (const path of listed) if (!hashes.has(path)) faults.set(path, 'missing');
  // Of two entries with one name, another tool might unpack the one that was not checked.
  for (const [at, path] of names.entries())
    if (!listed.has(path) || names.indexOf(path) < at) faults.set(path, 'unlisted');

  const auditLog = readText(PACK_FILES.auditLog);
  const isManifestLogged = auditLog
    .split('\n')
    .some((line) => parseJson(loggedSchema, line)?.details.manifest === hashes.get(PACK_FILES.manifest));
  if (!isManifestLogged) faults.set(PACK_FILES.manifest, 'unsigned');
  return {
    checked: new Set(expected.map(({ path }) => path)).size,
    faults: [...faults].map(([path, fault]) => ({ path, fault })),
    auditLog,
  };
}
