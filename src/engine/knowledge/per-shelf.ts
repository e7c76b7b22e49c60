import type { Shelf } from './shelf.js';

/** Keeps something built for a shelf, such as an index, for as long as the shelf lives. */
export function perShelf<Value>(): (shelf: Shelf<unknown>, key: string, build: () => Value) => Value {
  const kept = new WeakMap<Shelf<unknown>, Map<string, Value>>();
  return (shelf, key, build) => {
    const values = kept.get(shelf) ?? new Map<string, Value>();
    kept.set(shelf, values);
    if (!values.has(key)) {
      const value = build();
      values.set(key, value);
      if (value instanceof Promise) value.catch(() => values.delete(key));
    }
    return values.get(key) as Value;
  };
}
