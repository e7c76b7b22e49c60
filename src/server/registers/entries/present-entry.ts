import type { Language } from '../../../contract/languages.js';
import { REGISTERS } from '../../../contract/registers/registers.js';
import type { Entry, EntryName } from '../../../contract/registers/replies.js';
import { flagsOf, missingOf, scoresOf } from '../../../engine/registers/derive.js';
import { pendingDues } from '../../../engine/registers/dues.js';
import { isOpen, referenceOf } from '../../../engine/registers/stored-entry.js';
import type { People } from '../../accounts/read-people.js';
import type { StoredEntry } from './read-entries.js';

export function nameEntry({
  id,
  register,
  number,
  title,
}: Pick<StoredEntry, 'id' | 'register' | 'number' | 'title'>): EntryName {
  return { id, register, reference: referenceOf(REGISTERS[register], number), title };
}

export function presentEntry(entry: StoredEntry, { named }: Pick<People, 'named'>, language: Language): Entry {
  const register = REGISTERS[entry.register];
  const { state, nextReview, values, clauses, documentIds, entryIds, acceptance, revision, changedBy } = entry;
  return {
    ...nameEntry(entry),
    state,
    isOpen: isOpen(register, entry),
    owner: named(entry.ownerId),
    nextReview,
    values,
    clauses,
    documentIds,
    entryIds,
    scores: scoresOf(register, entry),
    flags: flagsOf(register, entry),
    missing: missingOf(register, entry),
    due: pendingDues(register, entry, language)[0],
    acceptance: acceptance && { ...acceptance, by: named(acceptance.by) },
    revision,
    changedBy: changedBy ? named(changedBy) : undefined,
    createdAt: entry.createdAt.toISOString(),
    changedAt: entry.changedAt.toISOString(),
  };
}
