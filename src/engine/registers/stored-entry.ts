import type { Profile } from '../../contract/accounts/profile.js';
import type { Register, Values } from '../../contract/registers/declaration.js';
import type { EntryDue } from '../../contract/registers/replies.js';
import { frameworkOfKey, loadDeadlineRules } from '../decisions/deadline-rules.js';

/** The part of an entry that is sealed. */
export interface EntryBody {
  title: string;
  nextReview: string | null;
  values: Values;
  clauses: string[];
  documentIds: string[];
  entryIds: string[];
  acceptance?: { by: string; at: string; reason: string };
  /** By the id of a legal deadline. */
  settled?: Record<string, EntryDue['settled']>;
  /** The starter risk or imported row that it came from, so that neither is added twice. */
  origin?: string;
}

export interface EntryContent extends EntryBody {
  state: string;
  ownerId: string;
}

export function blankEntry({ states }: Register, ownerId: string): EntryContent {
  const links = { clauses: [], documentIds: [], entryIds: [] };
  return { title: '', state: states[0], ownerId, nextReview: null, values: {}, ...links };
}

export const setsDeadlines = (framework: string): boolean =>
  loadDeadlineRules().some(({ clause }) => frameworkOfKey(clause) === framework);

/** The laws and the role that count an entry's deadlines, unless it names its own. */
export function usualValues({ frameworks, dataRole }: Profile): Values {
  const laws = frameworks.filter(setsDeadlines);
  return { ...(laws.length > 0 && { frameworks: laws }), ...(dataRole && dataRole !== 'both' && { role: dataRole }) };
}

export function withProfile({ clock }: Register, entry: EntryContent, profile: Profile): EntryContent {
  return clock ? { ...entry, values: { ...usualValues(profile), ...entry.values } } : entry;
}

export const referenceOf = ({ prefix }: Register, number: number): string => `${prefix}-${number}`;

export const isOpen = ({ closed }: Register, { state }: { state: string }): boolean => !closed.includes(state);
