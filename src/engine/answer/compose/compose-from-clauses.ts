import { clauseText } from '../../knowledge/translations.js';
import type { Match } from '../clauses/reference.js';
import type { Item } from '../draft.js';
import { splitStatements } from '../split-statements.js';
import { quoteText, type Wording } from '../wording.js';

const DETAILS = 4;
/** How much more relevant than the requirement a point must be to open the answer. */
const POINT_LEAD = 0.08;

/** Lowers the first letter of a phrase, unless it begins with a name or an abbreviation. */
const inSentence = (phrase: string): string =>
  phrase.replace(/^\p{Lu}(?=\p{Ll}+(?! \p{Lu})\b)/u, (letter) => letter.toLowerCase());

/** The statement that answers best: 0 is the requirement. */
export function bestStatement({ relevance }: Match): number {
  const best = Math.max(...relevance);
  return best - (relevance[0] ?? 0) > POINT_LEAD ? relevance.indexOf(best) : 0;
}

function quoteOwnText({ label, t }: Wording, match: Match): Item[] {
  const { clause } = match;
  const point = clause.points[bestStatement(match) - 1];
  return [
    { text: t('ownTextSays', { label: label(clause, point?.ref) }), cites: [clause], rank: 0 },
    { text: quoteText(point?.text ?? clause.requirement), form: 'quote', cites: [clause], rank: 0 },
  ];
}

function explainClause(wording: Wording, match: Match): Item[] {
  const { t, cite, label, inEnglish, language } = wording;
  const { clause, relevance } = match;
  const { requirement, language: written } = clauseText(clause, language);
  const item = (rank: number, text: string, heading?: string): Item => ({ rank, text, heading, cites: [clause] });
  const heading = (key: string): string => inEnglish(t(`headings.${key}`));

  const points = clause.points
    .map(({ ref, text }, at) => ({ text: cite(text, label(clause, ref)), relevance: relevance[at + 1] ?? 0 }))
    .sort((a, b) => b.relevance - a.relevance)
    .map(({ text }) => text);
  const pointAnswers = bestStatement(match) > 0;
  // Points exist in English only, so in another language the translated requirement opens the answer.
  const opening = points.splice(0, pointAnswers && written === 'en' ? 1 : 0);
  const untranslated =
    written === language ? [] : [{ ...wording.say('onlyInEnglish', { label: label(clause) }), rank: 0 }];
  const inFull = language === 'en';

  return [
    ...untranslated,
    ...opening.map((text) => item(0, text)),
    ...splitStatements(requirement).map((sentence, at) =>
      at === 0 ? item(0, cite(sentence, label(clause))) : item(1 + at, sentence),
    ),
    ...points
      .slice(0, inFull ? DETAILS : Number(pointAnswers))
      .map((text, at) => item(inFull ? 2.5 + at * 2 : 1, text, heading('details'))),
    ...(clause.fix ? [item(1.5, cite(clause.fix, label(clause)), heading('actions'))] : []),
    ...(clause.evidence.length > 0 && inFull
      ? [
          item(
            8,
            cite(t('evidence', { records: clause.evidence.map(inSentence).join('; ') }), label(clause)),
            heading('actions'),
          ),
        ]
      : []),
  ];
}

export function listMatches(wording: Wording, matches: readonly Match[], heading: string, firstRank: number): Item[] {
  return matches.map((match, at) => ({
    heading,
    text: wording.brief(match.clause, bestStatement(match)),
    cites: [match.clause],
    rank: firstRank + at * 2,
  }));
}

/** The direct answer, its details, what to do, and then the other clauses that bear on the question. */
export function composeFromClauses(wording: Wording, [best, ...others]: readonly Match[]): Item[] {
  if (!best) return [];
  const own = wording.knowledge.catalogue(best.clause.framework)?.own;
  return [
    ...(own ? quoteOwnText(wording, best) : explainClause(wording, best)),
    ...listMatches(wording, others, wording.t('headings.related'), 4),
  ];
}
