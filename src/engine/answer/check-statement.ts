import type { Language } from '../../contract/languages.js';
import type { Clause } from '../knowledge/catalogue-schema.js';
import { type ClauseMention, findClauseMentions, partsOf, startsWithParts } from '../knowledge/clause-ids.js';
import { findFrameworks } from '../knowledge/find-frameworks.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import { foldText } from '../text/fold-text.js';
import { searchTerms } from '../text/search-terms.js';
import { findFigures } from './find-figures.js';

/** A clause as the model was shown it. */
export interface Source {
  clause: Clause;
  text: string;
}

export interface Evidence {
  knowledge: Knowledge;
  sources: readonly Source[];
  question: string;
  language: Language;
}

/** `cites` are the sources that a statement names; `restates` is the one that it follows without naming any. */
export type Verdict = { holds: false } | { holds: true; cites: Source[]; restates?: Source };

/** How close before an id a framework's name must end to be read as that id's framework. */
const NAME_GAP = 4;
/** The share of a statement's words that a source must hold, for it to be more than invention and to be a restatement. */
const SHARED_WORDS = { atLeast: 0.3, restates: 0.6, judgedFrom: 6 };
const PLACEHOLDER = /\[?[a-z]+(?:_[a-z]+)*_\d+\]?/g;

/** The source's own id, or a paragraph of it that the source names: "Art. 33(9)" is as invented as "Art. 120". */
function names({ clause, text }: Source, { parts }: ClauseMention): boolean {
  if (!startsWithParts(parts, partsOf(clause))) return false;
  return (
    parts.length === partsOf(clause).length ||
    findClauseMentions(text).some((known) => startsWithParts(known.parts, parts))
  );
}

/** Blanks the names of frameworks and clauses, whose digits are no figures. */
function withoutIds(knowledge: Knowledge, folded: string) {
  const blank = (text: string, spans: readonly { start: number; end: number }[]): string =>
    spans.reduce((rest, { start, end }) => rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end), text);
  const frameworks = findFrameworks(knowledge.catalogues, folded);
  const unnamed = blank(folded, frameworks);
  const mentions = findClauseMentions(unnamed);
  return { frameworks, mentions, prose: blank(unnamed, mentions) };
}

function sharedWords(terms: readonly string[], text: string): number {
  const held = new Set(searchTerms(text));
  return terms.filter((term) => held.has(term)).length / (terms.length || 1);
}

/** `nearby` are the sources that the rest of its line cites, which a statement without a citation leans on. */
export function checkStatement(
  { knowledge, sources, question, language }: Evidence,
  statement: string,
  nearby: readonly Source[],
): Verdict {
  let folded = foldText(statement).replace(PLACEHOLDER, '');
  const cites: Source[] = [];
  // Labels as given come first: an id such as "E1-6" or one from an imported text has no shape that we could know.
  for (const source of sources) {
    const label = foldText(source.text.slice(1, source.text.indexOf(']'))).replace(/[^\p{L}\p{N}\s]/gu, '[$&]');
    const exact = new RegExp(`${label.replace(/\[([\\^\]])\]/g, '\\$1')}(?![\\p{L}\\p{N}(-]|\\.\\d)`, 'gu');
    if (folded.search(exact) >= 0) cites.push(source);
    folded = folded.replace(exact, '');
  }

  const { frameworks, mentions, prose } = withoutIds(knowledge, folded);
  for (const mention of mentions) {
    const owner = frameworks.find(({ end }) => end <= mention.start && mention.start - end <= NAME_GAP);
    const owners = (owner ? [owner] : frameworks).map(({ catalogue }) => catalogue.id);
    const source = sources.find(
      (each) => (owners.length === 0 || owners.includes(each.clause.framework)) && names(each, mention),
    );
    if (!source) return { holds: false };
    cites.push(source);
  }

  const terms = [...new Set(searchTerms(prose))];
  const closest = sources.toSorted((a, b) => sharedWords(terms, b.text) - sharedWords(terms, a.text))[0];
  const restates =
    cites.length + nearby.length === 0 &&
    closest &&
    terms.length >= 3 &&
    sharedWords(terms, closest.text) >= SHARED_WORDS.restates
      ? closest
      : undefined;
  const basis = [cites, nearby, restates ? [restates] : [], sources].find((list) => list.length > 0) ?? [];
  const grounds = [question, ...basis.map(({ text }) => text)].join('\n');

  const held = findFigures(withoutIds(knowledge, foldText(grounds)).prose);
  const isHeld = (figure: string): boolean => held.some((known) => known === figure || known.startsWith(`${figure} `));
  if (!findFigures(prose).every(isHeld)) return { holds: false };
  // The sources are in English, so only an English reply can be compared with them word by word.
  if (
    language === 'en' &&
    terms.length >= SHARED_WORDS.judgedFrom &&
    sharedWords(terms, grounds) < SHARED_WORDS.atLeast
  ) {
    return { holds: false };
  }
  return { holds: true, cites, restates };
}
