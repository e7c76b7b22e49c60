import type { Catalogue, Clause } from '../../knowledge/catalogue-schema.js';
import { type ClauseMention, clauseParts, clausesAt, partsOf, startsWithParts } from '../../knowledge/clause-ids.js';
import type { Knowledge } from '../../knowledge/knowledge.js';
import type { QuestionReading } from '../reading/read-question.js';
import { type Match, matchOf, type Reference } from './reference.js';

const MOST_CLAUSES = 4;

/** Puts first the points of the paragraph that was asked for, such as 17(3) of Art. 17. */
function matchParagraph(clause: Clause, parts: readonly string[]): Match {
  const deeper = !startsWithParts(partsOf(clause), parts);
  const points = clause.points.map(({ ref }) => (deeper && ref && startsWithParts(clauseParts(ref), parts) ? 2 : 0));
  return { clause, relevance: [1, ...points] };
}

function formerClause(knowledge: Knowledge, catalogue: Catalogue, { parts }: ClauseMention): Reference | undefined {
  const moved = Object.entries(catalogue.formerClauses?.moved ?? {});
  const [id, now] = moved.find(([former]) => clauseParts(former).join() === parts.join()) ?? [];
  if (!id || !now || knowledge.clause(catalogue.id, id)) return undefined;
  const matches = now.flatMap((current) => knowledge.clause(catalogue.id, current) ?? []).map(matchOf);
  return { kind: 'former-clause', catalogue, id, matches };
}

/** "Art. 5" is no clause of a standard, nor "clause 5" an article; and people leave the "A." off a control. */
function locate(catalogue: Catalogue, mention: ClauseMention): { parts: string[]; clauses: Clause[] } {
  const byArticle = catalogue.clauses[0]?.id.startsWith('Art.') ?? false;
  const fits = byArticle ? !/^\d+\.\d/.test(mention.text) : !/^art/.test(mention.text) || catalogue.kind === 'law';
  const spellings = /^control/.test(mention.text)
    ? [['a', ...mention.parts], mention.parts]
    : [mention.parts, ['a', ...mention.parts]];
  const found = spellings.map((parts) => ({ parts, clauses: fits ? clausesAt(catalogue, parts) : [] }));
  return found.find(({ clauses }) => clauses.length > 0) ?? { parts: mention.parts, clauses: [] };
}

/** A bare decimal may be a version ("TLS 1.2"), so it proves no false premise unless a clause is asked for. */
const surelyAnId = ({ text }: ClauseMention, isLookUp: boolean): boolean => isLookUp || !/^\d{1,2}\.\d$/.test(text);

/** Answers a question that names a clause. `scope` is in order of likelihood, since many standards have a clause 9.2. */
export function findById(
  knowledge: Knowledge,
  reading: QuestionReading,
  scope: readonly Catalogue[],
  intent: string,
): Reference | undefined {
  const isLookUp = ['clause', 'outline', 'mapping'].includes(intent);
  const mentions = reading.ids.filter((mention) => surelyAnId(mention, isLookUp));
  const matches: Match[] = [];
  for (const mention of mentions) {
    const located = (mention.owner ? [mention.owner] : scope).map((catalogue) => ({
      catalogue,
      former: formerClause(knowledge, catalogue, mention),
      ...locate(catalogue, mention),
    }));
    const first = located.find(({ former, clauses }) => former ?? clauses[0]);
    if (!first) {
      const catalogue = mention.owner ?? reading.named[0];
      const holder = catalogue?.clauses.find(({ points }) =>
        points.some(({ ref }) => ref && startsWithParts(clauseParts(ref), mention.parts)),
      );
      if (holder) matches.push(matchParagraph(holder, mention.parts));
      if (catalogue && matches.length === 0) return { kind: 'unknown-clause', catalogue, id: asWritten(mention) };
      continue;
    }
    if (first.former) return first.former;

    const [clause] = first.clauses as [Clause];
    if (partsOf(clause).length > first.parts.length && first.clauses.length > 1 && isLookUp) {
      return {
        kind: 'outline',
        catalogue: first.catalogue,
        clauses: first.catalogue.clauses.filter((c) => first.clauses.includes(c)),
      };
    }
    if (intent === 'mapping') {
      const targets = reading.named.filter(({ id }) => id !== clause.framework);
      const wanted = ({ framework }: Clause) => targets.length === 0 || targets.some(({ id }) => id === framework);
      return { kind: 'mapping', clause, targets, counterparts: knowledge.related(clause).filter(wanted) };
    }
    const shown = mentions.length > 1 ? [clause] : first.clauses.slice(0, MOST_CLAUSES);
    matches.push(...shown.map((each) => matchParagraph(each, first.parts)));
  }
  if (matches.length === 0) return undefined;
  const clauses = [...new Set(matches.map(({ clause }) => clause))];
  const holder = scope.find(({ id }) => clauses.every(({ framework }) => framework === id));
  if (holder && clauses.length > MOST_CLAUSES && isLookUp) return { kind: 'outline', catalogue: holder, clauses };
  return matches.length > 1 && mentions.length > 1
    ? { kind: 'comparison', matches: matches.slice(0, MOST_CLAUSES) }
    : { kind: 'clauses', matches };
}

/** The mention comes from folded text; this gives it its capitals back, and keeps paragraph letters small. */
function asWritten({ text }: ClauseMention): string {
  return text
    .replace(/^controls? ?(?=a)/, '')
    .replace(/^[a-z]{1,2}(?=\.?\d)|^[a-z]{2}\.[a-z]{2}\b|(?<=annex )[ivx]+|^[a-z]/g, (letters) =>
      letters.toUpperCase(),
    );
}
