import type { ManagerId } from '../chat/managers.js';

export const REGISTER_NAMES = ['risks', 'suppliers', 'incidents', 'findings', 'processing', 'requests'] as const;
export type RegisterName = (typeof REGISTER_NAMES)[number];

export type Value = string | number | boolean | string[];
/** By field. One that is not set is absent. */
export type Values = Partial<Record<string, Value>>;

/** Holds when each named field, or `state`, has one of the listed values. */
export type Condition = Readonly<Record<string, readonly (Value | undefined)[]>>;

export const SCORES = [1, 2, 3, 4, 5] as const;

/** Its label is `fields.NAME` in `content/locales/<language>/register-terms.json`, and an option's `options.NAME`. */
export interface Field {
  kind: 'line' | 'text' | 'choice' | 'choices' | 'score' | 'count' | 'flag' | 'day' | 'moment' | 'zone' | 'frameworks';
  options?: readonly string[];
  /** Which words name the five steps of a score. */
  scale?: 'likelihood' | 'impact';
  /** Begins a part of the form. */
  heading?: string;
  /** The list can be filtered by it. */
  filter?: true;
  /** The list shows it. */
  column?: true;
  /** Otherwise the form leaves it out while it is empty, and nothing needs it. */
  when?: Condition;
}

/** All that sets one register apart. Storage, routes, the list, the form, import and export follow from it. */
export interface Register {
  name: RegisterName;
  /** Entries are numbered like R-12. */
  prefix: string;
  managers: readonly ManagerId[];
  /** A new entry has the first. */
  states: readonly [string, ...string[]];
  /** Nothing falls due in these. */
  closed: readonly [string, ...string[]];
  /** An entry takes the first closed state as it comes to meet this. */
  closesWhen?: Condition;
  fields: Readonly<Record<string, Field>>;
  /** What must be filled in, and when. An import may lack it, and is then flagged `incomplete`. */
  needs: readonly { when: Condition; fields: readonly string[] }[];
  /** The days that fall due, besides the next review. */
  due: readonly { field: string; when?: Condition }[];
  /** Legal deadlines count from the field `start`, for what the field `events` names, under the entry's `frameworks`. */
  clock?: { start: string; events: string };
  /** Each is the product of two scores, and has a heat map. */
  products?: Readonly<Record<string, readonly [likelihood: string, impact: string]>>;
  flags?: Readonly<Record<string, (values: Values) => boolean>>;
  /** The owner can accept an entry once it has `needs`. That lapses when one of those, or the owner, changes. */
  acceptance?: { needs: readonly string[] };
  /** Its history is evidence: it is exported too, only a steward may delete an entry, and no open duty is closed over. */
  hasTimeline?: true;
  /** Further exports: the open entries that meet `when`, in these columns. */
  reports?: Readonly<Record<string, { when: Condition; columns: readonly string[] }>>;
}

export function holds(condition: Condition | undefined, { state, values }: { state: string; values: Values }): boolean {
  return Object.entries(condition ?? {}).every(([name, wanted]) =>
    [name === 'state' ? state : values[name]].flat().some((value) => wanted.includes(value)),
  );
}

export const LEVELS = ['low', 'medium', 'high', 'critical'] as const;
export type Level = (typeof LEVELS)[number];

/** Of a product of two scores, from 1 to 25. */
export const levelOf = (score: number): Level => LEVELS[[4, 9, 16, 25].findIndex((top) => score <= top)] ?? 'critical';
