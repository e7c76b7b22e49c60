import type { Language } from '../../../contract/languages.js';
import type { DecisionRecord } from '../../../contract/oversight/review-queue.js';
import { formatDay, formatMoment, formatNumber } from '../../../engine/report/format-text.js';
import type { OutlinePart } from '../../../engine/report/outline.js';
import { writeHtml } from '../../../engine/report/write-html.js';
import { writeXlsx } from '../../../engine/report/write-xlsx.js';
import { type Translate, translator } from '../../../engine/text/translator.js';

interface Wording {
  t: Translate;
  moment(iso: string): string;
}

/** By the key of their title under `records.fields`. */
type Fields = Record<string, (record: DecisionRecord, wording: Wording) => string | number | null>;

const FACTS: Fields = {
  request: (record) => record.requestId,
  decision: ({ decision }, { t }) => t(`records.decisions.${decision}`),
  reviewer: (record) => record.reviewer,
  priority: ({ priority }, { t }) => t(`priorities.${priority}`),
  riskIndex: (record) => record.riskIndex,
  risks: ({ detectedRisks }, { t }) => detectedRisks.map((risk) => t(`records.risks.${risk}`)).join(t('separator')),
  heldAt: ({ heldAt }, { moment }) => moment(heldAt),
  escalatedAt: ({ escalatedAt }, { moment }) => escalatedAt && moment(escalatedAt),
  cause: ({ escalationCause }, { t }) => escalationCause && t(`records.causes.${escalationCause}`),
  deadline: ({ deadline }, { moment }) => moment(deadline),
  decidedAt: ({ decidedAt }, { moment }) => moment(decidedAt),
  quality: (record) => record.qualityScore,
};
const TEXTS: Fields = {
  question: (record) => record.question,
  proposed: (record) => record.proposedAnswer,
  final: (record) => record.finalAnswer,
  reason: (record) => record.reason,
  notes: (record) => record.escalationNotes,
  sources: ({ sources }, { t }) => sources.join(t('separator')),
};

function partsOf(record: DecisionRecord, language: Language): OutlinePart[] {
  const t = translator(language, 'oversight');
  const wording: Wording = { t, moment: (iso) => formatMoment(new Date(iso), language) };
  const filled = (fields: Fields) =>
    Object.entries(fields).flatMap(([key, read]): [string, string][] => {
      const value = read(record, wording);
      const text = typeof value === 'number' ? formatNumber(value, language) : value;
      return text ? [[t(`records.fields.${key}`), text]] : [];
    });
  return [
    { type: 'heading', level: 2, text: t('records.heading', { day: formatDay(new Date(record.decidedAt), language) }) },
    { type: 'facts', facts: filled(FACTS) },
    ...filled(TEXTS).flatMap(([title, text]): OutlinePart[] => [
      { type: 'heading', level: 3, text: title },
      ...text.split(/\n+/).map((line): OutlinePart => ({ type: 'paragraph', text: line })),
    ]),
  ];
}

/** JSON keeps its codes, for programs; the other two are for people. */
export async function exportRecords(
  records: DecisionRecord[],
  format: 'xlsx' | 'html' | 'json',
  language: Language,
): Promise<{ bytes: Buffer; contentType: string }> {
  if (format === 'json') {
    return { bytes: Buffer.from(JSON.stringify({ records }, null, 2)), contentType: 'application/json; charset=utf-8' };
  }
  const t = translator(language, 'oversight');
  if (format === 'html') {
    const html = writeHtml({
      title: t('records.title'),
      subtitle: t('records.exported', { day: formatDay(new Date(), language) }),
      footer: t('records.footer'),
      language,
      parts: records.flatMap((record) => partsOf(record, language)),
    });
    return { bytes: Buffer.from(html), contentType: 'text/html; charset=utf-8' };
  }
  const columnsOf = (fields: Fields, width: number) =>
    Object.keys(fields).map((key) => ({ title: t(`records.fields.${key}`), width }));
  const columns = [...columnsOf(FACTS, 26), ...columnsOf(TEXTS, 70)];
  // Times stay in ISO 8601, so that their columns sort.
  const wording: Wording = { t, moment: (iso) => iso };
  const rows = records.map((record) =>
    Object.values({ ...FACTS, ...TEXTS }).map((read) => read(record, wording) ?? ''),
  );
  return {
    bytes: await writeXlsx([{ name: t('records.title'), columns, rows }], language),
    contentType: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  };
}
