import { countStatement, type Implementation, type StatementRow } from '../../contract/compliance/statement.js';
import type { Language } from '../../contract/languages.js';
import type { Approval } from '../../contract/work/approvals.js';
import type { Cell, OutlineTone } from '../report/outline.js';
import { writeXlsx } from '../report/write-xlsx.js';
import { type Translate, translator } from '../text/translator.js';

/** One version of the Statement: a draft, unless it has a `signature`. */
export interface StatementCopy {
  rows: StatementRow[];
  version: number;
  signature?: Approval;
  /** All up to this version. */
  signatures: Approval[];
}

const TONES: Record<Implementation, OutlineTone> = {
  implemented: 'good',
  partly: 'warning',
  planned: 'neutral',
  not_started: 'bad',
};

const describeSignature = (t: Translate, { version, by, at }: Approval): string =>
  t('statement.signed', { version, name: by.name ?? t('formerMember'), date: at.slice(0, 10) });

export const describeVersion = (t: Translate, { version, signature }: StatementCopy): string =>
  signature ? describeSignature(t, signature) : t('statement.draft', { version });

export function describeCounts(t: Translate, rows: StatementRow[]): [label: string, value: string][] {
  const { applicable, excluded, incomplete, ...byStatus } = countStatement(rows);
  const counts: [string, number][] = [
    [t('applicability.applicable'), applicable],
    [t('applicability.excluded'), excluded],
    ...Object.entries(byStatus).map(([status, total]): [string, number] => [t(`implementation.${status}`), total]),
    ...(incomplete > 0 ? [[t('statement.incomplete'), incomplete] as [string, number]] : []),
  ];
  return counts.map(([label, total]) => [label, String(total)]);
}

export function applicabilityCells(t: Translate, { applicable, reasons }: StatementRow): [string, string] {
  return [
    t(applicable ? 'applicability.applicable' : 'applicability.excluded'),
    reasons.map(({ text }) => text).join('\n') || t('statement.noReason'),
  ];
}

export function ownershipCells(t: Translate, { owner, implementation }: StatementRow): [Cell, Cell] {
  return [
    owner ? (owner.name ?? t('formerMember')) : '',
    implementation ? { text: t(`implementation.${implementation}`), tone: TONES[implementation] } : '',
  ];
}

/** The Statement alone, as it is signed and handed over: with no verdict in it. */
export function writeStatement(
  copy: StatementCopy,
  about: { organizationName: string; framework: { name: string; edition: string }; language: Language },
): Promise<Buffer> {
  const { organizationName, framework, language } = about;
  const t = translator(language, 'pack');
  const report = translator(language, 'report');
  const columns = (...pairs: [string, number][]) => pairs.map(([title, width]) => ({ title, width }));
  const statement = {
    name: t('section.clauses'),
    columns: columns(
      [report('column.clause'), 12],
      [report('column.title'), 36],
      [t('column.applicability'), 16],
      [t('column.reason'), 64],
      [t('column.owner'), 22],
      [t('column.implementation'), 22],
    ),
    rows: copy.rows.map((row) => [row.clause, row.title, ...applicabilityCells(t, row), ...ownershipCells(t, row)]),
  };
  const facts = {
    name: t('section.about'),
    columns: columns([report('column.item'), 30], [report('column.value'), 100]),
    rows: [
      [t('facts.organization'), organizationName],
      [t('facts.framework'), `${framework.name} (${framework.edition})`],
      [t('statement.title'), describeVersion(t, copy)],
      ...describeCounts(t, copy.rows),
      ...copy.signatures.map((signature) => [
        t('column.version'),
        [describeSignature(t, signature), signature.note].filter(Boolean).join('\n'),
      ]),
      [t('section.reading'), t('reading.reasons')],
    ],
  };
  return writeXlsx([statement, facts], language);
}
