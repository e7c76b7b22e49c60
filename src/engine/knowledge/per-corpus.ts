import type { Corpus } from './corpus.js';

/** Keeps something built for a corpus, such as an index, for as long as the corpus lives. */
export function perCorpus<Value>(): (corpus: Corpus<unknown>, key: string, build: () => Value) => Value {
  const kept = new WeakMap<Corpus<unknown>, Map<string, Value>>();
  return (corpus, key, build) => {
    const values = kept.get(corpus) ?? new Map<string, Value>();
    kept.set(corpus, values);
    if (!values.has(key)) {
      const value = build();
      values.set(key, value);
      if (value instanceof Promise) value.catch(() => values.delete(key));
    }
    return values.get(key) as Value;
  };
}
