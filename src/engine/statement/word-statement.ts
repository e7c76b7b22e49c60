import type { StatementRow } from '../../contract/compliance/statement.js';
import type { Person } from '../../contract/documents/library.js';
import type { Language } from '../../contract/languages.js';
import { isCompulsory } from '../assessment/exclusions.js';
import type { Catalogue } from '../knowledge/catalogue-schema.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import { clauseText } from '../knowledge/translations.js';
import { translateThemes } from '../review/translate-findings.js';
import { translator } from '../text/translator.js';
import type { StatedRow } from './compose-statement.js';

export interface StatementWording {
  knowledge: Knowledge;
  catalogue: Catalogue;
  language: Language;
  named(id: string): Person;
}

/** Such as "SOC 2 A1.2". */
export const labelOfKey = (knowledge: Knowledge, key: string): string =>
  key.replace(/^([^:]*):/, (_, id: string) => `${knowledge.catalogue(id)?.name ?? id} `);

export function describeScope(catalogue: Catalogue, theme: string, isIn: boolean, language: Language): string {
  const category = translateThemes(catalogue, catalogue.themes, language).find(({ id }) => id === theme)?.title;
  return translator(language, 'pack')(isIn ? 'statement.inScope' : 'statement.outOfScope', { category });
}

function reasonsOf(row: StatedRow, theme: string, wording: StatementWording): StatementRow['reasons'] {
  const { knowledge, catalogue, language } = wording;
  const t = translator(language, 'pack');
  const { risks, riskCount, obligations, basis, stated, applicable } = row;
  const reason = (kind: StatementRow['reasons'][number]['kind'], text: string | false) =>
    text ? [{ kind, text }] : [];
  const clauses = obligations.map((key) => labelOfKey(knowledge, key)).join('; ');
  return [
    ...stated.flatMap((text) => reason('stated', text)),
    ...risks.map(({ id, ...risk }) => ({ kind: 'risk' as const, text: t('statement.risk', risk), entryId: id })),
    ...reason('risk', riskCount > risks.length && t('statement.moreRisks', { total: riskCount - risks.length })),
    ...reason('obligation', clauses !== '' && t('statement.obligation', { clauses })),
    ...reason('framework', basis === 'framework' && t('statement.required', { framework: catalogue.name })),
    ...reason('framework', basis === 'category' && describeScope(catalogue, theme, applicable, language)),
  ];
}

/** Puts a row into the reader's language. A signed one may be of a clause that the catalogue has since lost. */
export function wordRow(row: StatedRow, wording: StatementWording): Omit<StatementRow, 'reason' | 'revision'> {
  const { knowledge, catalogue, language, named } = wording;
  const { applicable, ownerId, implementation = null, riskCount, basis } = row;
  const clause = knowledge.clause(catalogue.id, row.clause);
  const theme = clause?.theme ?? '';
  const reasons = reasonsOf(row, theme, wording);
  const owner = ownerId ? named(ownerId) : null;
  const lacks = applicable
    ? [reasons.length === 0 && 'reason', !owner?.name && 'owner', !implementation && 'implementation']
    : [riskCount > 0 && 'conflict'];
  return {
    clause: row.clause,
    title: clause ? clauseText(clause, language).title : '',
    theme,
    applicable,
    reasons,
    owner,
    implementation,
    lacks: lacks.filter(Boolean) as StatementRow['lacks'],
    canExclude: clause !== undefined && !isCompulsory(catalogue, clause),
    isOutOfScope: !applicable && basis === 'category',
  };
}
