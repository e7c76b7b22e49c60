import { CRITICALITIES, type Finding } from '../../../contract/documents/analysis.js';
import type { Clause } from '../../knowledge/catalogue-schema.js';
import { clauseParts, startsWithParts } from '../../knowledge/clause-ids.js';
import { escapeMarkdown } from '../../text/escape-markdown.js';
import type { FoundClause } from '../clauses/search-clauses.js';
import type { Item } from '../draft.js';
import type { Results } from '../own-work.js';
import type { QuestionReading } from '../reading/read-question.js';
import { quoteText, type Wording } from '../wording.js';

const LISTED = 5;
/** The question's subject is taken to be a clause from this chance. */
const LEAST_CHANCE = 0.03;
const GAP_ORDER = ['contradicted', 'missing', 'partial'];

const byUrgency = (a: Finding, b: Finding): number =>
  CRITICALITIES.indexOf(a.criticality) - CRITICALITIES.indexOf(b.criticality) ||
  GAP_ORDER.indexOf(a.verdict) - GAP_ORDER.indexOf(b.verdict);

/**
 * Answers a question about a review or an assessment from its findings, or gives nothing if the question is about
 * something else. `matches` are the clauses that search found for it.
 */
export function composeAboutReview(
  wording: Wording,
  { documentName, analysis }: Results,
  reading: QuestionReading,
  intent: string,
  matches: readonly FoundClause[],
): Item[] {
  const { t, knowledge, inEnglish, say } = wording;
  const framework = analysis.standard.id ?? '';
  if (reading.named.some(({ id }) => !framework.startsWith(id))) return [];
  const name = escapeMarkdown(documentName);
  const clauseOf = (finding: Finding): Clause[] => [knowledge.clause(framework, finding.clause) ?? []].flat();

  const line = (finding: Finding): string => {
    const lacking = finding.elements
      .filter(({ status }) => status !== 'found')
      .map(({ label }) => escapeMarkdown(label));
    return [
      `**${escapeMarkdown(`${analysis.standard.name} ${finding.clause}, ${finding.title}`)}.**`,
      t(`review.verdicts.${finding.verdict}`),
      lacking.length > 0 && finding.verdict !== 'out_of_scope'
        ? inEnglish(t('review.lacks', { elements: lacking.join('; ') }))
        : '',
    ]
      .join(' ')
      .trim();
  };
  const explain = (finding: Finding): Item[] => {
    const cites = clauseOf(finding);
    const advice =
      finding.verdict === 'met'
        ? []
        : [cites[0]?.fix, finding.suggestedWording && `“${quoteText(finding.suggestedWording)}”`];
    return [
      { text: line(finding), cites, rank: 0 },
      ...finding.quotes.slice(0, 2).map(({ text, page }, at) => ({
        heading: t('review.quotes'),
        text: `“${quoteText(text)}”${page ? ` ${t('review.page', { page })}` : ''}`,
        cites,
        rank: 2 + at * 2,
      })),
      ...advice.flatMap((text, at) =>
        text ? { heading: inEnglish(t('headings.actions')), text, cites, rank: 1 + at * 2 } : [],
      ),
    ];
  };
  const list = (findings: Finding[], heading: string): Item[] =>
    findings.slice(0, LISTED).map((finding, at) => ({
      heading: t(heading),
      form: 'numbered',
      text: line(finding),
      cites: clauseOf(finding),
      rank: 2.5 + at,
    }));

  const byId = analysis.findings.find(({ clause }) =>
    reading.ids.some(({ parts }) => startsWithParts(clauseParts(clause), parts)),
  );
  if (byId) return [say('review.in', { name }), ...explain(byId)];

  const gaps = analysis.findings.filter(({ scored, verdict }) => scored && GAP_ORDER.includes(verdict)).sort(byUrgency);
  if (intent === 'result') {
    return [{ text: escapeMarkdown(analysis.summary), cites: [], rank: 0 }, ...list(gaps, 'review.gaps')];
  }
  if (intent === 'strengths') {
    const met = analysis.findings.filter(({ verdict }) => verdict === 'met');
    return [say('review.met', { name, count: met.length }), ...list(met, 'review.strengths')];
  }
  if (intent === 'gaps') {
    const [first, ...rest] = gaps;
    return first
      ? [say('review.first', { name }), ...explain(first), ...list(rest, 'review.next')]
      : [say('review.noGaps', { name })];
  }
  const [subject] = matches.filter(({ chance }) => chance >= LEAST_CHANCE);
  const searched = subject && analysis.findings.find((finding) => clauseOf(finding)[0] === subject.clause);
  return searched ? [say('review.in', { name }), ...explain(searched)] : [];
}
