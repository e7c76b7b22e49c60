import type { AssessedClause, Assessment } from '../contract/compliance/assessments.js';
import type { Language } from '../contract/languages.js';
import { describeLack, lines } from '../engine/pack/describe-clause.js';
import { type ExportContext, exportContext } from '../engine/pack/export-context.js';

const LONGEST_QUOTE = 140;

/** Control characters in a quote or a file's name would be commands to the terminal. */
export const forTerminal = (text: string): string => text.replace(/[^\P{Cc}\t\n]/gu, '');

function describeClause(context: ExportContext, clause: AssessedClause): string {
  const { report } = context;
  const quote = clause.quotes.find(({ stance }) => stance === 'denies') ?? clause.quotes[0];
  const words = [...(quote?.text.replace(/\s+/g, ' ') ?? '')];
  const shown = words.slice(0, LONGEST_QUOTE).join('') + (words.length > LONGEST_QUOTE ? '…' : '');
  return lines(
    `  ${clause.clause} ${clause.title}: ${report(`verdict.${clause.verdict}`)}`,
    quote &&
      `${[quote.file, quote.page ? report('page', { page: quote.page }) : quote.heading].filter(Boolean).join(', ')}: "${shown}"`,
    clause.verdict !== 'met' && describeLack(context, clause),
  ).replaceAll('\n', '\n      ');
}

/** The matrix first and the totals last, where they stay on the screen. */
export function printAssessment(assessment: Assessment, language: Language): void {
  const context = exportContext({ assessment, language, timestamp: new Date() });
  const { t, report } = context;
  const { framework, readiness, themes, clauses, documents, notices, disclaimer } = assessment;
  const parts = [
    ...themes.map(({ id, title }) =>
      lines(title, ...clauses.filter(({ theme }) => theme === id).map((clause) => describeClause(context, clause))),
    ),
    lines(
      t('section.themes'),
      ...themes.map(({ title, percent, total }) => `${(total > 0 ? `${percent}%` : '–').padStart(6)}  ${title}`),
    ),
    lines(
      `${framework.name} · ${t('column.status')}: ${readiness.percent}%`,
      report('tally', readiness),
      `${t('facts.documents')}: ${documents.length}`,
    ),
    ...notices.map((notice) => `${report('section.notice')}: ${notice}`),
    disclaimer,
  ];
  console.log(forTerminal(`${parts.join('\n\n')}\n`));
}
