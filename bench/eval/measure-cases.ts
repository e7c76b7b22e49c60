import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { type Finding, VERDICTS } from '../../src/contract/documents/analysis.js';
import { parseDocument } from '../../src/engine/documents/parse-document.js';
import { readContentFile } from '../../src/engine/knowledge/read-content-file.js';
import { reviewDocument } from '../../src/engine/review/review-document.js';
import { createTally, type Measure, printRow } from './measuring.js';

const caseSchema = z.strictObject({
  type: z.string(),
  standard: z.string().default('iso-27001'),
  /** Without one, the text must bear on no clause. */
  clause: z.string().optional(),
  verdicts: z.array(z.enum(VERDICTS)).default([]),
  texts: z.record(z.string(), z.string()),
});
const noticeSchema = z.strictObject({ name: z.string(), present: z.array(z.string()), text: z.string() });
const NOTICES = 'notices.yaml';
const NOTICE_ITEMS = ['1', '2'].flatMap((paragraph) => [...'abcdef'].map((point) => `(${paragraph})(${point})`));

/** A few sentences have no kind, so whether silence is `missing` or `out_of_scope` means nothing. */
const verdictOf = ({ verdict }: Finding): Finding['verdict'] => (verdict === 'out_of_scope' ? 'missing' : verdict);

export const measureCases: Measure = async ({ engine, folder, miss }) => {
  const total = createTally();
  async function findingsOf(text: string, standard: string): Promise<Finding[]> {
    const document = await parseDocument(Buffer.from(text), 'policy.txt', {});
    const { findings } = await reviewDocument(engine, { document, standard, objective: 'all', language: 'en' });
    return findings.filter((finding) => verdictOf(finding) !== 'missing');
  }

  async function measureNotices(): Promise<void> {
    for (const { name, present, text } of readContentFile(join(folder, NOTICES), z.array(noticeSchema))) {
      const findings = await findingsOf(text, 'gdpr-privacy-notice');
      for (const item of NOTICE_ITEMS) {
        const found = findings.find(({ clause, verdict }) => clause === `Art. 13${item}` && verdict !== 'contradicted');
        const isRight = Boolean(found) === present.includes(item);
        total.add(present.includes(item) ? 'notice_found' : 'notice_gaps_found', isRight);
        if (!isRight) miss(`${name} ${item} ${found?.quotes[0]?.text ?? 'not found'}`);
      }
    }
  }

  async function measureSet(file: string): Promise<void> {
    const tally = createTally();
    for (const { type, standard, clause, verdicts, texts } of readContentFile(
      join(folder, file),
      z.array(caseSchema),
    )) {
      for (const [language, text] of Object.entries(texts)) {
        const findings = await findingsOf(text, standard);
        const verdict = findings.find((finding) => finding.clause === clause)?.verdict ?? 'missing';
        const isRight = clause ? verdicts.includes(verdict) : findings.length === 0;
        for (const name of [type, language]) tally.add(name, isRight);
        total.add(basename(file, '.yaml'), isRight);
        if (!isRight) miss(`${file} ${clause ?? ''}: ${text} → ${findings.map((it) => `${it.clause} ${it.verdict}`)}`);
      }
    }
    printRow(file, tally.means());
  }

  for (const file of readdirSync(folder).sort()) await (file === NOTICES ? measureNotices() : measureSet(file));
  return total.means();
};
