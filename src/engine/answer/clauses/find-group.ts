import type { Catalogue } from '../../knowledge/catalogue-schema.js';
import { clauseParts, clausesAt, partsOf } from '../../knowledge/clause-ids.js';
import { searchTerms } from '../../text/search-terms.js';
import type { QuestionReading } from '../reading/read-question.js';
import type { Reference } from './reference.js';

/** The articles of a chapter, where the catalogue knows its chapters. */
function findChapter(catalogue: Catalogue, chapter: number): Reference | undefined {
  if (!catalogue.chapters) return undefined;
  const [first, next = Infinity] = catalogue.chapters.slice(chapter - 1);
  if (!first) return { kind: 'unknown-clause', catalogue, id: `Chapter ${chapter}` };
  const clauses = catalogue.clauses.filter((clause) => {
    const article = Number.parseInt(partsOf(clause)[0] ?? '', 10);
    return first <= article && article < next;
  });
  return { kind: 'outline', catalogue, clauses };
}

/** A chapter, or a group that is called by the start of its ids ("ESRS E1") or by its theme ("the Protect function"). */
export function findGroup(catalogue: Catalogue, { chapter, subject, topic }: QuestionReading): Reference | undefined {
  if (chapter) return findChapter(catalogue, chapter);
  const byId = (subject.match(/\b[a-z]{1,2}\d\b/g) ?? []).flatMap((word) => clausesAt(catalogue, clauseParts(word)));
  const titles = catalogue.themes.map(({ title }) => searchTerms(title));
  // A word that several titles share, such as "controls", names none of them.
  const telling = (terms: string[]): string[] =>
    terms.filter((term) => titles.filter((title) => title.includes(term)).length === 1);
  const theme = catalogue.themes.find((_, at) => {
    const terms = telling(titles[at] ?? []);
    return terms.length > 0 && terms.every((term) => topic.includes(term));
  });
  const clauses = catalogue.clauses.filter((clause) => clause.theme === theme?.id || byId.includes(clause));
  return clauses.length > 2 ? { kind: 'outline', catalogue, clauses } : undefined;
}
