import { strFromU8, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { beforeAll, expect, it } from 'vitest';
import { SAMPLE_FILES, sampleAssessment } from '../../../test/support/inputs/sample-assessment.js';
import { readDocx } from '../documents/docx/read-docx.js';
import { exportContext } from './export-context.js';
import { sha256Of } from './pack-files.js';
import { renderExport } from './render-export.js';
import { verifyPack } from './verify-pack.js';
import { writePack } from './write-pack.js';

const assessment = sampleAssessment();
const timestamp = new Date('2026-03-01T09:30:00Z');

function pack(changes = {}) {
  let manifestSha256 = '';
  const read = async (id) => SAMPLE_FILES[id].bytes;
  async function* auditLog() {
    yield `${JSON.stringify({ action: 'pack.exported', details: { manifest: manifestSha256 } })}\n`;
  }
  const logManifest = async (sha256) => {
    manifestSha256 = sha256;
  };
  const subject = { assessment, organizationName: 'Acme <script>', language: 'en', timestamp };
  return writePack({ ...subject, readVersion: read, readRecord: read, auditLog: auditLog(), logManifest, ...changes });
}

async function collect(chunks) {
  const all = [];
  for await (const chunk of chunks) all.push(chunk);
  return Buffer.concat(all);
}

const sheetsOf = (bytes) => readXlsxFile(Buffer.from(bytes));
const rowOf = ({ data }, id) => data.find(([clause]) => clause === id);

let zip: Buffer;
let files: Record<string, Uint8Array>;
beforeAll(async () => {
  zip = await collect(pack());
  files = unzipSync(zip);
});

it('holds the cited versions and the records unchanged, under safe and distinct names, with their hashes', () => {
  expect(
    Object.fromEntries(
      Object.entries(files).flatMap(([path, bytes]) => (path.includes('/') ? [[path, sha256Of(bytes)]] : [])),
    ),
  ).toEqual({
    'documents/D01-CON-v2.pdf': sha256Of(SAMPLE_FILES.v1.bytes),
    [`documents/D02-سياسة-${'长'.repeat(44)}-v2.md`]: sha256Of(SAMPLE_FILES.v2.bytes),
    'records/R01-A.8.13-C-logs-restore-test.csv': sha256Of(SAMPLE_FILES.r1.bytes),
    'records/R02-A.8.13-C-logs-restore-test.csv': sha256Of(SAMPLE_FILES.r2.bytes),
  });
  const { SHA256SUMS, ...others } = files;
  const sums = Object.entries(others).map(([path, bytes]) => `${sha256Of(bytes)}  ${path}\n`);
  expect(strFromU8(SHA256SUMS)).toBe(sums.join(''));
  expect(verifyPack(zip)).toMatchObject({ checked: 11, faults: [] });
});

it('states the 93 controls, and keeps the machine, people and records apart', async () => {
  const [annex, management] = await sheetsOf(files['statement-of-applicability.xlsx']);
  expect(annex.data.slice(1).map(([id]) => id.slice(0, 2))).toEqual(Array(93).fill('A.'));
  expect([management.data[1][0], management.data.at(-1)[0]]).toEqual(['4.1', '10.2']);
  const from = (id) => rowOf(annex, id).slice(2).join('|');
  expect(from('A.5.2')).toBe(
    'Applicable by default|Not yet decided by a person.|Missing|Machine, unconfirmed|Missing||No passage found.|Not shown',
  );
  expect(from('A.5.1')).toMatch(
    /^Applicable\|.*no separate reason.*\|Met\|Person; evidence changed since\|Missing\|Overridden by Ana Ruiz on 2026-02-03.\nReason: =Approved/,
  );
  expect(from('A.7.4')).toMatch(/^Not applicable\|No premises\|.*by a former member/);
  expect(from('A.8.13')).toMatch(
    /\|Contradicted\|Machine, .*\|D02 .* v2 · page 2\|Record attached\nR01 .* 2026-01-15/s,
  );
});

it('lists the gaps by the status that counts, with their tasks', async () => {
  const [gaps, tasks] = await sheetsOf(files['gap-register.xlsx']);
  expect([rowOf(gaps, 'A.5.1'), rowOf(gaps, 'A.7.4')]).toEqual([undefined, undefined]);
  expect(rowOf(gaps, 'A.8.5').join('|')).toMatch(
    /\|Missing\|Overridden.*never adopted\|The machine found every element/s,
  );
  expect(rowOf(gaps, 'A.8.13')).toContain('Encrypt backups · Ana Ruiz · 2026-02-01 (overdue) · Open');
  expect(tasks.data[1]).toEqual(['A.8.13', 'Encrypt backups', 'Ana Ruiz', '2026-02-01 (overdue)', 'Open']);
});

it('carries the disclaimer and the notices in every export', async () => {
  const cells = async (path) => (await sheetsOf(files[path])).flatMap(({ data }) => data.flat()).join('\n');
  const html = strFromU8(files['report.html']);
  expect(html).not.toContain('<script');
  for (const text of [
    await cells('statement-of-applicability.xlsx'),
    await cells('gap-register.xlsx'),
    (await readDocx(files['report.docx'])).text,
    html.replaceAll('&#39;', "'"),
    strFromU8(files['README.txt']),
  ]) {
    const due = [assessment.disclaimer, 'One scan was', 'last finished run', 'clauses: A.5.1', 'review: uncited.txt'];
    expect(due.filter((words) => !text.includes(words))).toEqual([]);
    expect(text).not.toMatch(/\b(?:column|section|facts|readMe|reading|notice|cause)\.\w|\{\{|undefined/);
  }
});

it('puts every clause of another framework on one sheet, in the language', async () => {
  const gdpr = sampleAssessment('gdpr', 'ar');
  const context = exportContext({ assessment: gdpr, language: 'ar', timestamp });
  const [first] = await sheetsOf(await renderExport('statement', context));
  expect(first.sheet).toBe('قابلية التطبيق');
  expect(first.data.slice(1).map(([id]) => id)).toEqual(gdpr.clauses.map(({ clause }) => clause));
});

it('reads a file only when its turn comes, and refuses one that has changed or cannot fit', async () => {
  const chunks = pack({ readVersion: async () => Buffer.from('other') });
  expect((await chunks.next()).done).toBe(false);
  await expect(collect(chunks)).rejects.toThrow('D01 no longer has the SHA-256');
  const huge = { ...assessment, clauses: [{ records: [{ bytes: 2 ** 32 }] }] };
  await expect(pack({ assessment: huge }).next()).rejects.toThrow('4 GB');
});

it('names what was changed, removed or added, even if the hashes were rewritten to match', () => {
  const forged = Buffer.from('All is well.');
  const { 'gap-register.xlsx': _, ...rest } = files;
  expect(verifyPack(zipSync({ ...rest, 'report.html': forged, 'extra.txt': forged })).faults).toEqual([
    { path: 'gap-register.xlsx', fault: 'missing' },
    { path: 'report.html', fault: 'altered' },
    { path: 'extra.txt', fault: 'unlisted' },
  ]);
  const rehash = (text, path, bytes) => Buffer.from(strFromU8(text).replace(sha256Of(files[path]), sha256Of(bytes)));
  const manifest = rehash(files['manifest.json'], 'report.html', forged);
  const SHA256SUMS = rehash(rehash(files.SHA256SUMS, 'report.html', forged), 'manifest.json', manifest);
  expect(
    verifyPack(zipSync({ ...files, 'report.html': forged, 'manifest.json': manifest, SHA256SUMS })).faults,
  ).toEqual([{ path: 'manifest.json', fault: 'unsigned' }]);
  expect(() => verifyPack(zip.subarray(0, -100))).toThrow('damaged or incomplete');
  expect(() => verifyPack(files['report.docx'])).toThrow("not an auditor's pack");
});
