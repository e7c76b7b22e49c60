import { holds, levelOf, type Register } from '../../contract/registers/declaration.js';
import { legalDues } from './legal-dues.js';
import { type EntryContent, isOpen } from './stored-entry.js';

export function scoresOf({ products = {} }: Register, { values }: EntryContent): Record<string, number> {
  const scores = Object.entries(products).map(
    ([name, [a, b]]) => [name, Number(values[a]) * Number(values[b])] as const,
  );
  return Object.fromEntries(scores.filter(([, score]) => score > 0));
}

export function missingOf({ needs, fields }: Register, entry: EntryContent): string[] {
  const needed = new Set(needs.flatMap((rule) => (holds(rule.when, entry) ? rule.fields : [])));
  return [...needed].filter((name) => entry.values[name] === undefined && holds(fields[name]?.when, entry));
}

/** So that an incident or a request never looks safe only because no time could be counted for it. */
function clockFlags(register: Register, entry: EntryContent): string[] {
  if (!register.clock || !isOpen(register, entry)) return [];
  const dues = legalDues(register, entry, 'en');
  if (!entry.values[register.clock.start] || dues.length === 0) return entry.values.decision ? [] : ['no_deadline'];
  return dues.some(({ at, settled }) => !at && !settled) ? ['open_duty'] : [];
}

export function flagsOf(register: Register, entry: EntryContent): string[] {
  const own = isOpen(register, entry) ? Object.entries(register.flags ?? {}) : [];
  return [
    ...own.flatMap(([flag, applies]) => (applies(entry.values) ? flag : [])),
    ...clockFlags(register, entry),
    ...(entry.acceptance ? ['accepted'] : []),
    ...(missingOf(register, entry).length > 0 ? ['incomplete'] : []),
  ];
}

/** Every filter that an entry passes, but for `overdue`, which changes by itself. */
export function tagsOf(register: Register, entry: EntryContent): string[] {
  const { state, ownerId, values, clauses, documentIds } = entry;
  const scores = scoresOf(register, entry);
  const heat = Object.entries(register.products ?? {}).flatMap(([name, [a, b]]) =>
    scores[name] ? [`${name}:${values[a]}x${values[b]}`, `${name}:${levelOf(scores[name])}`] : [],
  );
  return [
    `state:${state}`,
    `owner:${ownerId}`,
    ...(isOpen(register, entry) ? ['open', ...heat] : []),
    ...flagsOf(register, entry).map((flag) => `flag:${flag}`),
    ...Object.entries(values).flatMap(([name, value]) =>
      register.fields[name]?.filter ? [value].flat().map((each) => `${name}:${each}`) : [],
    ),
    ...clauses.map((key) => `clause:${key}`),
    ...documentIds.map((id) => `document:${id}`),
  ];
}
