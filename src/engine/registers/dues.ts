import type { Language } from '../../contract/languages.js';
import { holds, type Register } from '../../contract/registers/declaration.js';
import type { EntryDue } from '../../contract/registers/replies.js';
import { endOfDay } from '../../contract/work/due.js';
import { legalDues } from './legal-dues.js';
import { type EntryContent, isOpen } from './stored-entry.js';
import { termsIn } from './terms.js';

const HOUR = 3_600_000;
/** How long before something is due its owner is reminded. */
const NOTICE = { day: [7 * 24 * HOUR, 24 * HOUR], moment: [12 * HOUR, 0] };

/** All that falls due for an entry, the earliest first. */
export function duesOf(register: Register, entry: EntryContent, language: Language = 'en'): EntryDue[] {
  const t = termsIn(language);
  const now = new Date().toISOString();
  const fields = register.due.filter(({ when }) => holds(when, entry));
  const days = [['nextReview', entry.nextReview], ...fields.map(({ field }) => [field, entry.values[field]])];
  const own = days.flatMap(([id, day]) =>
    typeof day === 'string' && isOpen(register, entry)
      ? { id: String(id), label: t(`fields.${id}`), at: endOfDay(day), isDay: true }
      : [],
  );
  // A duty with no period is owed at once, so it comes first.
  const all: Omit<EntryDue, 'overdue'>[] = [...own, ...legalDues(register, entry, language)];
  return all
    .map((due) => ({ ...due, overdue: isOpen(register, entry) && !due.settled && due.at !== null && due.at < now }))
    .sort((a, b) => (a.at ?? '').localeCompare(b.at ?? ''));
}

/** Those that have a time and still wait for someone. */
export function pendingDues(
  register: Register,
  entry: EntryContent,
  language?: Language,
): (EntryDue & { at: string })[] {
  if (!isOpen(register, entry)) return [];
  return duesOf(register, entry, language).flatMap(({ at, ...due }) => (at && !due.settled ? { ...due, at } : []));
}

/** The legal duties whose clock has started, and to which no time can be put, such as "without undue delay". */
export function openDuties(register: Register, entry: EntryContent, language?: Language): EntryDue[] {
  if (!isOpen(register, entry) || !entry.values[register.clock?.start ?? '']) return [];
  return duesOf(register, entry, language).filter(({ at, settled }) => !at && !settled);
}

/** The first time after `since` at which the owner is to be reminded. */
export function nextReminder(
  dues: readonly (EntryDue & { at: string })[],
  since = Number.NEGATIVE_INFINITY,
): Date | null {
  const times = dues.flatMap(({ at, isDay }) => NOTICE[isDay ? 'day' : 'moment'].map((lead) => Date.parse(at) - lead));
  const first = Math.min(...times.filter((time) => time > since));
  return Number.isFinite(first) ? new Date(first) : null;
}
