import { z } from 'zod';
import { type Analysis, VERDICTS } from '../../src/contract/analysis.js';
import { parseDocument } from '../../src/engine/documents/parse-document.js';
import type { Engine } from '../../src/engine/engine.js';
import { readContentFile } from '../../src/engine/knowledge/read-content-file.js';
import { packagePath } from '../../src/engine/package-path.js';
import { type ReviewRequest, reviewDocument } from '../../src/engine/review/review-document.js';

const caseSchema = z.strictObject({
  type: z.string(),
  standard: z.string().default('iso-27001'),
  clause: z.string().optional(),
  verdicts: z.array(z.enum(VERDICTS)).default([]),
  texts: z.record(z.string(), z.string()),
});
const noticeSchema = z.strictObject({ name: z.string(), present: z.array(z.string()), text: z.string() });
const NOTICE_ITEMS = ['1', '2'].flatMap((paragraph) => [...'abcdef'].map((point) => `(${paragraph})(${point})`));

export interface Measure {
  right: number;
  total: number;
  misses: string[];
}

const newMeasure = (): Measure => ({ right: 0, total: 0, misses: [] });

function count(measure: Measure, isRight: boolean, miss: string): void {
  measure.total += 1;
  if (isRight) measure.right += 1;
  else measure.misses.push(miss);
}

export async function reviewText(
  engine: Engine,
  text: string,
  request: Partial<ReviewRequest> = {},
): Promise<Analysis> {
  const document = await parseDocument(Buffer.from(text), 'policy.txt', {});
  return reviewDocument(engine, { document, standard: 'iso-27001', objective: 'all', language: 'en', ...request });
}

export async function measureCases(engine: Engine, file: string): Promise<Measure> {
  const measure = newMeasure();
  const cases = readContentFile(packagePath(`content/eval/policies/${file}`), z.array(caseSchema));
  for (const { standard, clause, verdicts, texts } of cases) {
    for (const text of Object.values(texts)) {
      const judged = (await reviewText(engine, text, { standard })).findings.filter(({ quotes }) => quotes.length > 0);
      const isRight = clause
        ? judged.some((finding) => finding.clause === clause && verdicts.includes(finding.verdict))
        : judged.length === 0;
      count(measure, isRight, `${text} → ${judged.map((it) => `${it.clause} ${it.verdict}`).join(', ')}`);
    }
  }
  return measure;
}

export async function measureNotices(engine: Engine, file: string): Promise<Record<'present' | 'absent', Measure>> {
  const measures = { present: newMeasure(), absent: newMeasure() };
  const notices = readContentFile(packagePath(`content/eval/policies/${file}`), z.array(noticeSchema));
  for (const { name, present, text } of notices) {
    const { findings } = await reviewText(engine, text, { standard: 'gdpr-privacy-notice' });
    for (const item of NOTICE_ITEMS) {
      const finding = findings.find(({ clause }) => clause === `Art. 13${item}`);
      const isFound = finding?.verdict === 'met' || finding?.verdict === 'partial';
      const label = present.includes(item) ? 'present' : 'absent';
      count(measures[label], isFound === (label === 'present'), `${name} ${item} ${finding?.quotes[0]?.text ?? ''}`);
    }
  }
  return measures;
}
