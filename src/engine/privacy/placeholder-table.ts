import { comparable } from './normalise-text.js';
import type { Placeholder } from './placeholder.js';
import { labelKey } from './placeholder-syntax.js';

export interface PlaceholderTable {
  labelFor(value: string, type: string): string;
  find(written: string): Placeholder | undefined;
  all(): Placeholder[];
}

/** One person or value, and how many spellings of it have a label. */
interface Subject {
  stem: string;
  spellings: number;
  words: string[];
}

const wordsOf = (name: string): string[] =>
  name
    .split(/[\s,.-]+/)
    .map(comparable)
    .filter(Boolean);

/** b, c, … z, ba, bb: the first spelling has no suffix. */
function suffix(spelling: number): string {
  return spelling === 0 ? '' : suffix(Math.floor(spelling / 26)) + String.fromCharCode(97 + (spelling % 26));
}

function identity(value: string, type: string): string {
  if (type === 'PERSON') return `${type} ${wordsOf(value).join(' ')}`;
  // Punctuation tells two addresses apart, and case two secrets.
  if (type === 'EMAIL' || type === 'IP') return `${type} ${value.toLowerCase()}`;
  return `${type} ${type === 'SECRET' || type === 'LITERAL' ? value : comparable(value)}`;
}

/**
 * The labels of one conversation. A value keeps its label. Another spelling of it, or the part of one known name,
 * keeps the number and gains a letter (`[PERSON_1b]`): a model sees one person, and restoring is still exact.
 */
export function createPlaceholderTable(earlier: readonly Placeholder[] = []): PlaceholderTable {
  const byLabel = new Map<string, Placeholder>();
  const byValue = new Map<string, Placeholder>();
  const byIdentity = new Map<string, Subject>();
  const byStem = new Map<string, Subject>();
  const byWord = new Map<string, Subject[]>();
  const counts = new Map<string, number>();

  function add(placeholder: Placeholder): string {
    const { label, type, value } = placeholder;
    const number = Number(/\d+/.exec(label)?.[0] ?? 0);
    const stem = `${type}_${number}`;
    const subject = byStem.get(stem) ?? { stem, spellings: 0, words: type === 'PERSON' ? wordsOf(value) : [] };
    if (subject.spellings++ === 0) {
      for (const word of new Set(subject.words)) byWord.set(word, [...(byWord.get(word) ?? []).slice(-50), subject]);
    }
    byStem.set(stem, subject);
    byIdentity.set(identity(value, type), subject);
    byLabel.set(labelKey(label), placeholder);
    byValue.set(value, placeholder);
    counts.set(type, Math.max(number, counts.get(type) ?? 0));
    return label;
  }

  function onlyBearerOf(name: string): Subject | undefined {
    const [word = '', ...more] = wordsOf(name);
    const bearers = more.length === 0 ? (byWord.get(word) ?? []) : [];
    return bearers.length === 1 ? bearers[0] : undefined;
  }

  earlier.forEach(add);
  return {
    labelFor(value, type) {
      const known = byValue.get(value);
      if (known) return known.label;
      const subject = byIdentity.get(identity(value, type)) ?? (type === 'PERSON' ? onlyBearerOf(value) : undefined);
      const name = subject ? subject.stem + suffix(subject.spellings) : `${type}_${(counts.get(type) ?? 0) + 1}`;
      return add({ label: `[${name}]`, type, value });
    },
    find: (written) => byLabel.get(labelKey(written)),
    all: () => [...byLabel.values()],
  };
}
