import { createHash, type Hash } from 'node:crypto';
import { type ExportInput, exportContext } from './export-context.js';
import { documentPath, PACK_FILES, PACK_FORMAT, recordPath, sha256Of } from './pack-files.js';
import { renderExport } from './render-export.js';
import { streamZip, TOO_LARGE, ZIP_LIMITS, type ZipEntry } from './stream-zip.js';
import { writeReadMe } from './write-read-me.js';

export interface PackInput extends ExportInput {
  organizationName: string;
  readVersion(versionId: string): Promise<Uint8Array>;
  readRecord(recordId: string): Promise<Uint8Array>;
  /** Whole lines, each with its line break. It is not read until the manifest is written. */
  auditLog: AsyncIterable<string>;
  /** Audits `pack.exported` with the hash as `manifest`, so that the log's signature vouches for every file. */
  logManifest(sha256: string): Promise<void>;
}

const LOG_CHUNK_CHARACTERS = 65_536;

async function* encodeLog(lines: AsyncIterable<string>, hash: Hash): AsyncGenerator<Uint8Array> {
  let pending = '';
  const flush = (): Buffer => {
    const bytes = Buffer.from(pending);
    pending = '';
    hash.update(bytes);
    return bytes;
  };
  for await (const line of lines) {
    pending += line;
    if (pending.length >= LOG_CHUNK_CHARACTERS) yield flush();
  }
  yield flush();
}

async function* packEntries(input: PackInput): AsyncGenerator<ZipEntry> {
  const { assessment, organizationName, language, timestamp } = input;
  const paths = new Map<string, string>();
  const context = exportContext(input, paths);
  const files: { path: string; sha256: string }[] = [];
  const listed = (path: string, bytes: Uint8Array, about: { sha256?: string; [fact: string]: unknown } = {}) => {
    const sha256 = sha256Of(bytes);
    if (about.sha256 && about.sha256 !== sha256) {
      throw new Error(`The stored file ${about.reference} no longer has the SHA-256 that it was uploaded with.`);
    }
    files.push({ path, sha256, ...{ bytes: bytes.length, ...about } });
    return { path, content: [bytes] };
  };

  yield listed(PACK_FILES.readMe, Buffer.from(writeReadMe(context)));
  for (const { versionId, name, number, sha256 } of assessment.documents.filter(({ cited }) => cited)) {
    const reference = context.references.get(versionId) ?? '';
    const bytes = await input.readVersion(versionId);
    const path = documentPath(reference, name, number, bytes);
    paths.set(versionId, path);
    yield listed(path, bytes, { sha256, reference, name, version: number, versionId });
  }
  for (const { clause, records } of assessment.clauses) {
    for (const { id, fileName, date, sha256 } of records) {
      const reference = context.references.get(id) ?? '';
      const path = recordPath(reference, clause, fileName);
      paths.set(id, path);
      yield listed(path, await input.readRecord(id), { sha256, reference, name: fileName, clause, date, recordId: id });
    }
  }
  for (const kind of ['statement', 'gaps', 'docx', 'html'] as const) {
    yield listed(PACK_FILES[kind], await renderExport(kind, context));
  }

  const { id: assessmentId, framework, assessedAt, notices, disclaimer } = assessment;
  const subject = { organization: organizationName, assessmentId, framework, assessedAt, exportedAt: timestamp };
  const contents = { format: PACK_FORMAT, ...subject, language, notices, disclaimer, files };
  const manifest = Buffer.from(`${JSON.stringify(contents, null, 2)}\n`);
  await input.logManifest(sha256Of(manifest));
  yield listed(PACK_FILES.manifest, manifest);

  const logHash = createHash('sha256');
  yield { path: PACK_FILES.auditLog, content: encodeLog(input.auditLog, logHash) };
  files.push({ path: PACK_FILES.auditLog, sha256: logHash.digest('hex') });
  const sums = files.map(({ sha256, path }) => `${sha256}  ${path}\n`);
  yield { path: PACK_FILES.sums, content: [Buffer.from(sums.join(''))] };
}

/** The auditor's pack as one ZIP, holding one file in memory at a time. After a failure the ZIP has no end, so it cannot pass for whole. */
export async function* writePack(input: PackInput): AsyncGenerator<Uint8Array> {
  const records = input.assessment.clauses.flatMap((clause) => clause.records);
  if (records.reduce((sum, { bytes }) => sum + bytes, 0) > ZIP_LIMITS.bytes) throw new RangeError(TOO_LARGE);
  yield* streamZip(packEntries(input), input.timestamp);
}
