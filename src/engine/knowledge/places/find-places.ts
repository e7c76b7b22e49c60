import { LANGUAGES } from '../../../contract/languages.js';
import { foldText } from '../../text/fold-text.js';
import { indexPhrases, type PhraseMatch, splitWords, type Word } from '../../text/phrase-index.js';
import { placeLists } from './place-lists.js';

export interface PlaceMention {
  /** An ISO 3166-1 code, "EU", or a US state such as "US-CA". */
  country: string;
  /** Offsets into the text as typed. */
  start: number;
  end: number;
}

/** Without a country, it is a phrase that only looks like a place. */
interface Name {
  country?: string;
  isDemonym?: boolean;
}

const NOT_COUNTRIES = ['EZ', 'QO', 'UN', 'XA', 'XB', 'ZZ'];

function countryNames(): [string, Name][] {
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  const codes = letters
    .flatMap((first) => letters.map((second) => first + second))
    // Former codes, such as DD for Germany, still have names.
    .filter((code) => !NOT_COUNTRIES.includes(code) && new Intl.Locale(`und-${code}`).region === code);
  return LANGUAGES.flatMap((language) => {
    const names = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
    return codes.flatMap((country): [string, Name][] => {
      const name = names.of(country)?.replace(/\s*[(（].*/, '');
      if (!name) return [];
      return [name, name.replace('&', 'and')].map((spelling) => [spelling, { country }]);
    });
  });
}

function buildIndex() {
  const { names, demonyms, endings, states, notPlaces } = placeLists();
  const entries = (table: Record<string, string[]>, spell: (name: string) => string[], isDemonym = false) =>
    Object.entries(table).flatMap(([country, listed]) =>
      listed.flatMap(spell).map((name): [string, Name] => [name, { country, isDemonym }]),
    );
  const inflect = (stem: string): string[] => {
    const stems = /\p{Script=Arabic}/u.test(stem) ? [stem, `ال${stem}`] : [stem];
    return stems.flatMap((form) => ['', ...endings].map((ending) => form + ending));
  };
  const stateNames = Object.fromEntries(Object.entries(states).map(([state, named]) => [state, Object.values(named)]));
  return indexPhrases<Name>([
    ...entries(demonyms, inflect, true),
    ...countryNames(),
    ...entries(stateNames, (name) => [name, name.replace(/州$/, '')]),
    ...entries(names, (name) => [name]),
    ...notPlaces.map((phrase): [string, Name] => [phrase, {}]),
  ]);
}

let index: ReturnType<typeof buildIndex> | undefined;
const chineseWords = new Intl.Segmenter('zh', { granularity: 'word' });

/** Whether a match is meant as a place, told from its spelling and the words on either side. */
function isPlace(text: string, words: readonly Word[], match: PhraseMatch<Name>, last?: PlaceMention): boolean {
  const lists = placeLists();
  const { start, end, from, to, value } = match;
  const typed = text.slice(start, end);
  const around = text.slice(Math.max(0, start - 12), end + 12);
  // "中国" is also the end of one word and the start of the next in "发展中国家".
  if (/^\p{Script=Han}/u.test(typed)) {
    const at = Math.min(start, 12);
    return chineseWords.segment(around).containing(at)?.index === at;
  }
  if (typed === 'US') return text[end] !== '$' && (/[a-z]|\p{Lo}/u.test(around) || words[from - 1]?.folded === 'the');

  const join = (some: readonly Word[]): string => ` ${some.map(({ folded }) => folded).join(' ')} `;
  const owns = words[to]?.folded === 's';
  const [ahead, behind] = [
    join(words.slice(Math.max(0, from - 2), from)),
    join(words.slice(owns ? to + 1 : to, to + 3)),
  ];
  const follows = (list: string[]): boolean => list.some((word) => ahead.endsWith(` ${foldText(word)} `));
  const precedes = (list: string[]): boolean => list.some((word) => behind.startsWith(` ${foldText(word)} `));
  if (precedes(lists.after)) return true;

  if (value.isDemonym) {
    const isTarget = follows(['to', 'al', 'ao']) && !/^ \p{L}/u.test(text.slice(end, end + 2));
    if (isTarget || typed.startsWith('بال') || follows(lists.languageBefore) || precedes(lists.languageAfter))
      return false;
  }
  const between = last && start - last.end < 8 ? text.slice(last.end, start).replace(',', '').trim() : undefined;
  const isListed = between !== undefined && lists.joiners.includes(between);
  const isPlaced = !owns && (follows(lists.before) || isListed);
  const hasCapital = /^\p{Lu}/u.test(typed);
  if (lists.alsoNames.includes(typed.toLowerCase())) return isPlaced && hasCapital;
  if (!lists.alsoWords.includes(typed.toLowerCase())) return true;
  // Portuguese "no" is both "in the" and, in Spanish, "not".
  if (!hasCapital) return isPlaced && !follows(['no']);
  return from > 0 && !/[.!?¿¡\n]/.test(text.slice(words[from - 1]?.end, start));
}

/** Each country, US state, major city, demonym or regulator that a text names, in any of our languages, in order. */
export function findPlaces(text: string): PlaceMention[] {
  index ??= buildIndex();
  const words = splitWords(text);
  const places: PlaceMention[] = [];
  for (const match of index(text, words)) {
    const { value, start, end } = match;
    if (value.country && isPlace(text, words, match, places.at(-1)))
      places.push({ country: value.country, start, end });
  }
  return places;
}
