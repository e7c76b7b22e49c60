import { isDeepStrictEqual } from 'node:util';
import { type Field, holds, type Register, type Value } from '../../contract/registers/declaration.js';
import type { EntryChange } from '../../contract/registers/input.js';
import type { EventBody } from '../../contract/registers/replies.js';
import { redactForStorage } from '../privacy/redact-for-storage.js';
import type { EntryContent } from './stored-entry.js';

const unique = (items: string[]): string[] => [...new Set(items)];

/** Each way of saying nothing is stored as no value. */
function storedValue(field: Field | undefined, value: Value | null | undefined): Value | undefined {
  if (Array.isArray(value)) return value.length > 0 ? unique(value) : undefined;
  if (typeof value !== 'string') return value === false || value === null ? undefined : value;
  if (field?.kind === 'moment') return new Date(value).toISOString();
  return (field?.kind === 'line' || field?.kind === 'text' ? redactForStorage(value) : value) || undefined;
}

export function applyChange(register: Register, before: EntryContent, change: EntryChange): EntryContent {
  const values = { ...before.values };
  for (const [name, given] of Object.entries(change.values ?? {})) {
    if (given === undefined) continue;
    values[name] = storedValue(register.fields[name], given);
    if (values[name] === undefined) delete values[name];
  }
  const after: EntryContent = {
    ...before,
    title: change.title === undefined ? before.title : redactForStorage(change.title),
    state: change.state ?? before.state,
    ownerId: change.ownerId ?? before.ownerId,
    nextReview: change.nextReview === undefined ? before.nextReview : change.nextReview,
    values,
    clauses: unique(change.clauses ?? before.clauses),
    documentIds: unique(change.documentIds ?? before.documentIds),
    entryIds: unique(change.entryIds ?? before.entryIds),
  };
  const { closesWhen, closed, states, acceptance } = register;
  if (closesWhen && !change.state && holds(closesWhen, before) !== holds(closesWhen, after))
    after.state = holds(closesWhen, after) ? closed[0] : states[0];
  const isOutdated = acceptance?.needs.some((name) => values[name] !== before.values[name]);
  return isOutdated || after.ownerId !== before.ownerId ? { ...after, acceptance: undefined } : after;
}

/** For the history. */
export function listChanges(before: EntryContent, after: EntryContent): NonNullable<EventBody['changes']> {
  const flat = (entry: EntryContent): Record<string, Value | null | undefined> => {
    const { title, state, ownerId: owner, nextReview, clauses, documentIds, entryIds } = entry;
    return { title, state, owner, nextReview, ...entry.values, clauses, documents: documentIds, entries: entryIds };
  };
  const [from, to] = [flat(before), flat(after)];
  return Object.keys({ ...from, ...to })
    .filter((field) => !isDeepStrictEqual(from[field], to[field]))
    .map((field) => ({ field, from: from[field] ?? null, to: to[field] ?? null }));
}
