import { createHash, type Hash } from 'node:crypto';
import { partOf } from '../../contract/compliance/assessments.js';
import { recordsOf } from '../../contract/compliance/records.js';
import { type StatementCopy, writeStatement } from '../statement/write-statement.js';
import { clausesServedBy } from './describe-assessment.js';
import { type ExportInput, exportContext } from './export-context.js';
import { documentPath, PACK_FILES, PACK_FORMAT, recordPath, sha256Of } from './pack-files.js';
import { renderExport } from './render-export.js';
import { streamZip, TOO_LARGE, ZIP_LIMITS, type ZipEntry } from './stream-zip.js';
import { writeReadMe } from './write-read-me.js';

export interface PackInput extends ExportInput {
  organizationName: string;
  /** The latest version that was signed. */
  signed?: StatementCopy;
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
  const { organizationName, language, timestamp } = input;
  const paths = new Map<string, string>();
  const context = exportContext(input, paths);
  const { assessment, parts } = context;
  const files: { path: string; sha256: string }[] = [];
  const listed = (path: string, bytes: Uint8Array, about: { sha256?: string; [fact: string]: unknown } = {}) => {
    const sha256 = sha256Of(bytes);
    if (about.sha256 && about.sha256 !== sha256) {
      throw new Error(`The stored file ${about.reference} no longer has the SHA-256 that it was uploaded with.`);
    }
    files.push({ path, sha256, ...{ bytes: bytes.length, ...about } });
    return { path, content: [bytes] };
  };

  const documents = parts.includes('documents') ? assessment.documents.filter(({ cited }) => cited) : [];
  const records = recordsOf(assessment.clauses).filter((record) => parts.includes(partOf(record)));
  const has = { documents: documents.length > 0, records: records.length > 0, signed: Boolean(input.signed) };
  yield listed(PACK_FILES.readMe, Buffer.from(writeReadMe(context, has)));
  for (const { versionId, name, number, sha256 } of documents) {
    const reference = context.references.get(versionId) ?? '';
    const bytes = await input.readVersion(versionId);
    const path = documentPath(reference, name, number, bytes);
    paths.set(versionId, path);
    yield listed(path, bytes, { sha256, reference, name, version: number, versionId });
  }
  for (const { id, fileName, date, expiresOn, source, sha256 } of records) {
    const reference = context.references.get(id) ?? '';
    const clauses = clausesServedBy(context, id);
    const [clause = ''] = clauses;
    const path = recordPath(reference, clause, fileName);
    paths.set(id, path);
    const about = { sha256, reference, name: fileName, clause, clauses, date, expiresOn, source, recordId: id };
    yield listed(path, await input.readRecord(id), about);
  }
  if (input.signed) {
    const bytes = await writeStatement(input.signed, { organizationName, framework: assessment.framework, language });
    yield listed(PACK_FILES.signed, bytes, { version: input.signed.version });
  }
  for (const kind of ['statement', 'gaps', 'docx', 'html'] as const) {
    if (kind !== 'gaps' || parts.includes(kind)) yield listed(PACK_FILES[kind], await renderExport(kind, context));
  }

  const { id: assessmentId, framework, assessedAt, notices, disclaimer } = assessment;
  const subject = { organization: organizationName, assessmentId, framework, assessedAt, exportedAt: timestamp };
  const contents = { format: PACK_FORMAT, ...subject, language, parts, notices, disclaimer, files };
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
  const records = recordsOf(input.assessment.clauses).filter((it) => input.parts?.includes(partOf(it)) ?? true);
  if (records.reduce((sum, { bytes }) => sum + bytes, 0) > ZIP_LIMITS.bytes) throw new RangeError(TOO_LARGE);
  yield* streamZip(packEntries(input), input.timestamp);
}
