import type { Clause } from '../../knowledge/catalogue-schema.js';
import { type ClauseMention, findClauseMentions, partsOf, startsWithParts } from '../../knowledge/clause-ids.js';
import { findFrameworks } from '../../knowledge/find-frameworks.js';
import type { Knowledge } from '../../knowledge/knowledge.js';
import { escapePattern } from '../../text/escape-pattern.js';
import { foldText } from '../../text/fold-text.js';

/** A clause as the model was shown it. */
export interface CitableClause {
  clause: Clause;
  text: string;
}

interface Span {
  start: number;
  end: number;
}

/** How close before an id a framework's name must end to be read as that id's framework. */
const NAME_GAP = 4;
const PLACEHOLDER = /\[?[a-z]+(?:_[a-z]+)*_\d+\]?/gi;

const blank = (text: string, spans: readonly Span[]): string =>
  spans.reduce((rest, { start, end }) => rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end), text);

/** Folded letter by letter, so that a place in it is the same place in the text. */
const foldInPlace = (text: string): string =>
  text.replace(/./gs, (unit) => (foldText(unit).length === 1 ? foldText(unit) : unit));

/** The source's own id, or a paragraph of it that the source names: "Art. 33(9)" is as invented as "Art. 120". */
function names({ clause, text }: CitableClause, { parts }: ClauseMention): boolean {
  if (!startsWithParts(parts, partsOf(clause))) return false;
  return (
    parts.length === partsOf(clause).length ||
    findClauseMentions(text).some((known) => startsWithParts(known.parts, parts))
  );
}

function findIds(knowledge: Knowledge, text: string) {
  const folded = foldInPlace(text);
  const frameworks = findFrameworks(knowledge.catalogues, folded);
  const mentions = findClauseMentions(blank(folded, frameworks));
  return { frameworks, mentions, prose: blank(text, [...frameworks, ...mentions]) };
}

/** Without the names of frameworks and clauses, whose digits are no figures. */
export const withoutIds = (knowledge: Knowledge, text: string): string => findIds(knowledge, text).prose;

/** The sources that a statement names, and its words without them. Nothing if it names a clause that is no source. */
export function readCitations(
  knowledge: Knowledge,
  sources: readonly CitableClause[],
  statement: string,
): { cites: CitableClause[]; prose: string } | undefined {
  let rest = statement.replace(PLACEHOLDER, 'X');
  const cites: CitableClause[] = [];
  // Labels as given come first: an id such as "E1-6" or one from an imported text has no shape that we could know.
  for (const source of sources) {
    const label = escapePattern(source.text.slice(1, source.text.indexOf(']')));
    const exact = new RegExp(`${label}(?![\\p{L}\\p{N}(-]|\\.\\d)`, 'giu');
    if (rest.search(exact) >= 0) cites.push(source);
    rest = rest.replace(exact, '');
  }

  const { frameworks, mentions, prose } = findIds(knowledge, rest);
  for (const mention of mentions) {
    const owner = frameworks.find(({ end }) => end <= mention.start && mention.start - end <= NAME_GAP);
    const owners = (owner ? [owner] : frameworks).map(({ catalogue }) => catalogue.id);
    const source = sources.find(
      (each) => (owners.length === 0 || owners.includes(each.clause.framework)) && names(each, mention),
    );
    if (!source) return undefined;
    cites.push(source);
  }
  const bare = prose.replace(/\s*[([（][\s,;]*[)\]）]|[*_`]+/g, '').replace(/\s+/g, ' ');
  return { cites: [...new Set(cites)], prose: bare.trim() };
}
