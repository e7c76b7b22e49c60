import { foldText } from '../text/fold-text.js';
import { searchTerms } from '../text/search-terms.js';

interface Listing {
  keywords: readonly string[];
}

interface ListedTerm<Item> {
  phrase: string;
  stems: string[];
  item: Item;
}

const MOST_TOPIC_WORDS = 3;
const listedTerms = new WeakMap<readonly Listing[], ListedTerm<Listing>[]>();

const phraseOf = (text: string): string =>
  ` ${(foldText(text).match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => word.replace(/s$/, '')).join(' ')} `;

/** One ordinary word, such as "hacked", is a hint; a phrase or an abbreviation names a subject. */
const namesASubject = (keyword: string): boolean => /\p{Lu}{2}| /u.test(keyword);

function termsOf<Item extends Listing>(items: readonly Item[]): ListedTerm<Item>[] {
  const terms =
    listedTerms.get(items) ??
    items.flatMap((item) =>
      item.keywords
        .filter(namesASubject)
        .map((keyword) => ({ phrase: phraseOf(keyword), stems: searchTerms(keyword), item })),
    );
  listedTerms.set(items, terms);
  return terms as ListedTerm<Item>[];
}

/**
 * The clauses that list the subject of a short question among their keywords. The encoders know little
 * jargon, so by meaning alone "BYOD policy" is near to nothing, and "shadow IT" nearest to a shadow price of carbon.
 */
export function findListedTerm<Item extends Listing>(
  lists: readonly (readonly Item[])[],
  { subject, topic }: { subject: string; topic: readonly string[] },
): Item[] {
  if (topic.length === 0 || topic.length > MOST_TOPIC_WORDS) return [];
  const asked = phraseOf(subject);
  const covered = ({ stems }: ListedTerm<Item>): number => topic.filter((stem) => stems.includes(stem)).length;
  const found = lists.flatMap((items) => termsOf(items).filter(({ phrase }) => asked.includes(phrase)));
  const least = Math.max(topic.length / 2, ...found.map(covered));
  return found.filter((term) => covered(term) >= least).map(({ item }) => item);
}
