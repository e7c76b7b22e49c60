import type { Register } from '../../contract/registers/declaration.js';
import type { Sort, View } from '../../contract/registers/input.js';
import { foldText } from '../text/fold-text.js';
import { scoresOf, tagsOf } from './derive.js';
import { type EntryContent, referenceOf } from './stored-entry.js';

/** Of each entry, so that the largest register still fits in memory. */
const SEARCHED_CHARACTERS = 4000;

/** As much of an entry as searching, filtering and sorting need. */
export interface IndexedEntry {
  id: string;
  number: number;
  title: string;
  words: string;
  tags: string[];
  /** Infinite where nothing is due. */
  dueAt: number;
  score: number;
  origin?: string;
}

export function indexEntry(
  register: Register,
  entry: EntryContent & { id: string; number: number; dueAt: Date | null },
): IndexedEntry {
  const { id, number, title, values, clauses, origin } = entry;
  const textsOf = (kind: string) =>
    Object.keys(values).flatMap((name) => (register.fields[name]?.kind === kind ? values[name] : []));
  const texts = [referenceOf(register, number), title, ...textsOf('line'), ...clauses, ...textsOf('text')];
  return {
    id,
    number,
    title,
    words: foldText(texts.join('\n').slice(0, SEARCHED_CHARACTERS)),
    tags: tagsOf(register, entry),
    dueAt: entry.dueAt?.getTime() ?? Number.POSITIVE_INFINITY,
    score: Object.values(scoresOf(register, entry)).at(-1) ?? 0,
    origin,
  };
}

const { compare } = new Intl.Collator('en', { numeric: true });

/** Ties stay in the order of their numbers. */
const ORDERS: Record<Sort, (a: IndexedEntry, b: IndexedEntry) => number> = {
  oldest: () => 0,
  newest: (a, b) => b.number - a.number,
  due: (a, b) => a.dueAt - b.dueAt || 0,
  title: (a, b) => compare(a.title, b.title),
  score: (a, b) => b.score - a.score,
};

export interface SearchIndex {
  entries: readonly IndexedEntry[];
  find(view: View): readonly IndexedEntry[];
  counts(): Record<string, number>;
}

/** A register at one version. Each order is worked out when it is first asked for. */
export function createSearchIndex(given: readonly IndexedEntry[]): SearchIndex {
  const entries = given.toSorted((a, b) => a.number - b.number);
  const sorted: Partial<Record<Sort, IndexedEntry[]>> = {};
  const inOrder = (sort: Sort) => {
    sorted[sort] ??= entries.toSorted(ORDERS[sort]);
    return sorted[sort];
  };
  const tagged = new Map<string, number>();
  for (const { tags } of entries) for (const tag of tags) tagged.set(tag, (tagged.get(tag) ?? 0) + 1);
  return {
    entries,
    find({ search, filter = [], sort }) {
      const now = Date.now();
      let found = inOrder(sort);
      for (const tag of [filter].flat())
        found = found.filter(({ tags, dueAt }) => (tag === 'overdue' ? dueAt < now : tags.includes(tag)));
      for (const word of new Set(foldText(search).split(/\s+/)))
        if (word) found = found.filter(({ words }) => words.includes(word));
      return found;
    },
    counts() {
      const now = Date.now();
      const firstInTime = inOrder('due').findIndex(({ dueAt }) => dueAt >= now);
      const overdue = firstInTime < 0 ? entries.length : firstInTime;
      return { open: 0, ...Object.fromEntries(tagged), all: entries.length, overdue };
    },
  };
}
