import type { Profile } from '../../contract/accounts/profile.js';
import type { Person } from '../../contract/documents/library.js';
import { LANGUAGES } from '../../contract/languages.js';
import { type Field, type Register, SCORES, type Value } from '../../contract/registers/declaration.js';
import { MAX_LINKS, valueSchema } from '../../contract/registers/input.js';
import { clauseKey, type Knowledge } from '../knowledge/knowledge.js';
import { foldText } from '../text/fold-text.js';
import { namesOf, plainName } from './match-columns.js';

/** Gives nothing for a cell that it cannot read for certain. */
export type CellReader = (cell: string) => Value | undefined;

function oneOf<Known extends Value>(known: readonly Known[], names: (value: Known) => string[]) {
  const byName = new Map(known.flatMap((value) => names(value).map((name) => [name, value] as const)));
  return (cell: string) => byName.get(plainName(cell));
}

function listOf(read: (cell: string) => string | undefined): CellReader {
  return (cell) => {
    const lists = [/;/, /[;,،]/].map((separator) => cell.split(separator).map((item) => read(item.trim())));
    return lists.find((items): items is string[] => items.length <= MAX_LINKS && !items.includes(undefined));
  };
}

/** 01/02/2027 is two different days, so it is not read. */
function readDay(cell: string): string {
  const [, day, month, year] = /^(\d\d?)\.(\d\d?)\.(\d{4})$/.exec(cell) ?? [];
  return year ? `${year}-${month?.padStart(2, '0')}-${day?.padStart(2, '0')}` : cell;
}

/** Without a zone a time is taken as UTC, and without a time a day counts from its start. */
function readMoment(cell: string): string {
  const [, day = readDay(cell), time = '00:00', seconds = ':00', zone = 'Z'] =
    /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(:\d\d(?:\.\d{1,3})?)? ?(?:UTC|(Z|[+-]\d\d:\d\d))?$/.exec(cell) ?? [];
  return `${day}T${time}${seconds}${zone}`;
}

function fieldReader(field: Field, knowledge: Knowledge): CellReader {
  const option = oneOf(field.options ?? [], (value) => [plainName(value), ...namesOf(`options.${value}`)]);
  const step = oneOf(field.scale ? SCORES : [], (score) => namesOf(`scales.${field.scale}.${score}`));
  const framework = oneOf(
    knowledge.catalogues.map(({ id }) => id),
    (id) => [id, knowledge.catalogue(id)?.name ?? id].map(plainName),
  );
  const readers: Record<Field['kind'], CellReader> = {
    line: String,
    text: String,
    choice: option,
    choices: listOf(option),
    score: (cell) => step(cell) ?? Number(/^[1-5](?=$| \D)/.exec(foldText(cell))?.[0]),
    count: (cell) => Number(/^\d+$/.exec(foldText(cell))?.[0]),
    flag: oneOf([true, false], (is) => [String(is), ...(is ? ['x', '1'] : ['0']), ...namesOf(is ? 'yes' : 'no')]),
    day: readDay,
    moment: readMoment,
    zone: String,
    frameworks: listOf(framework),
  };
  const schema = valueSchema(field);
  return (cell) => schema.safeParse(readers[field.kind](cell)).data;
}

/** "ISO 27001 A.5.15", "iso-27001:A.5.15", or an id that only one catalogue in use has. */
function clauseReader({ catalogues }: Knowledge, inUse: readonly string[]): CellReader {
  const spelled = (text: string) => foldText(text).replace(/[\s:]+/g, '');
  const keys = new Map<string, string | undefined>();
  for (const { id, name, aliases, clauses } of catalogues) {
    const names = [id, name, ...LANGUAGES.flatMap((language) => aliases[language]?.[0] ?? [])].map(spelled);
    for (const clause of clauses) {
      const bare = spelled(clause.id);
      for (const prefix of names) keys.set(prefix + bare, clauseKey(clause));
      if (inUse.includes(id)) keys.set(bare, keys.has(bare) ? undefined : clauseKey(clause));
    }
  }
  return listOf((cell) => keys.get(spelled(cell)));
}

export interface ImportContext {
  knowledge: Knowledge;
  owners: readonly Person[];
  profile: Profile;
}

export function cellReader(register: Register, name: string, context: ImportContext): CellReader {
  const { knowledge, owners, profile } = context;
  const field = register.fields[name];
  if (field) return fieldReader(field, knowledge);
  if (name === 'nextReview') return fieldReader({ kind: 'day' }, knowledge);
  if (name === 'state') return oneOf(register.states, (state) => [plainName(state), ...namesOf(`states.${state}`)]);
  if (name === 'clauses') return clauseReader(knowledge, profile.frameworks);
  if (name !== 'owner') return String;
  return (cell) => {
    const named = owners.filter((owner) => plainName(owner.name ?? '') === plainName(cell));
    return named.length === 1 ? named[0]?.id : undefined;
  };
}
