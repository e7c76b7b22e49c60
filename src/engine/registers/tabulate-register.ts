import type { Person } from '../../contract/documents/library.js';
import type { Language } from '../../contract/languages.js';
import { type Level, levelOf, type Register, type Value } from '../../contract/registers/declaration.js';
import type { Entry, EntryEvent } from '../../contract/registers/replies.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import type { Cell, OutlineTable, OutlineTone } from '../report/outline.js';
import { termsIn } from './terms.js';

export interface RegisterWording {
  language: Language;
  knowledge: Knowledge;
  named(id: string): Person;
}

const TONES: Record<Level, OutlineTone> = { low: 'good', medium: 'neutral', high: 'warning', critical: 'bad' };
const WIDTHS: Record<string, number> = { reference: 9, title: 44, clauses: 28, acceptance: 36, text: 44, line: 26 };

export const writeMoment = (moment: string): string => `${moment.slice(0, 16).replace('T', ' ')} UTC`;

const nameOf = ({ name }: Person, { language }: RegisterWording): string => name ?? termsIn(language)('formerMember');

/** In the form that an import reads back. */
function writeValue(
  register: Register,
  name: string,
  value: Value | null | undefined,
  wording: RegisterWording,
): string | number {
  const { knowledge, language, named } = wording;
  const t = termsIn(language);
  const kind = register.fields[name]?.kind;
  const frameworkName = (id: string) => knowledge.catalogue(id)?.name ?? id;
  if (value === null || value === undefined) return '';
  if (typeof value === 'number') return value;
  if (typeof value === 'boolean') return t(value ? 'yes' : 'no');
  if (name === 'documents' || name === 'entries') return value.length;
  const write = (item: string): string => {
    if (name === 'state') return t(`states.${item}`);
    if (name === 'owner') return nameOf(named(item), wording);
    if (name === 'clauses') return item.replace(/^([^:]*):/, (_, id: string) => `${frameworkName(id)} `);
    if (kind === 'frameworks') return frameworkName(item);
    if (kind === 'moment') return writeMoment(item);
    return kind === 'choice' || kind === 'choices' ? t(`options.${item}`) : item;
  };
  return [value].flat().map(write).join('; ');
}

function cellOf(register: Register, entry: Entry, column: string, wording: RegisterWording): Cell {
  const t = termsIn(wording.language);
  const { reference, title, state, nextReview, clauses, acceptance, scores, flags, due } = entry;
  const score = scores[column];
  if (score) return { text: `${score} ${t(`options.${levelOf(score)}`)}`, tone: TONES[levelOf(score)] };
  if (column === 'flags') return flags.map((flag) => t(`flags.${flag}`)).join('; ');
  if (column === 'due' && due?.at) return `${due.isDay ? due.at.slice(0, 10) : writeMoment(due.at)} (${due.label})`;
  if (column === 'acceptance' && acceptance)
    return `${nameOf(wording.named(acceptance.by.id), wording)}, ${acceptance.at.slice(0, 10)}: ${acceptance.reason}`;
  const shared: Record<string, Value | null> = { reference, title, state, owner: entry.owner.id, nextReview, clauses };
  return writeValue(register, column, shared[column] ?? entry.values[column], wording);
}

export function everyColumn({ fields, products = {}, acceptance }: Register): string[] {
  const own = [...Object.keys(fields), ...Object.keys(products), ...(acceptance ? ['acceptance'] : [])];
  return ['reference', 'title', 'state', 'owner', ...own, 'clauses', 'nextReview', 'due', 'flags'];
}

export function tabulateRegister(
  register: Register,
  entries: readonly Entry[],
  wording: RegisterWording,
  columns: readonly string[] = everyColumn(register),
): OutlineTable {
  const t = termsIn(wording.language);
  return {
    columns: columns.map((name) => ({
      title: t(`fields.${name}`),
      width: WIDTHS[name] ?? WIDTHS[register.fields[name]?.kind ?? ''] ?? 18,
    })),
    rows: entries.map((entry) => columns.map((column) => cellOf(register, entry, column, wording))),
  };
}

export function tabulateHistory(
  register: Register,
  events: readonly (EntryEvent & { reference: string })[],
  wording: RegisterWording,
): OutlineTable {
  const t = termsIn(wording.language);
  const columns = { reference: 9, recordedAt: 22, happenedAt: 22, by: 24, event: 22, details: 80 };
  return {
    columns: Object.entries(columns).map(([name, width]) => ({ title: t(`fields.${name}`), width })),
    rows: events.map(({ reference, at, happenedAt, by, kind, text, changes = [], deadline }) => {
      const details = [
        deadline && `${deadline.label}: ${t(`outcomes.${deadline.outcome ?? 'reopened'}`)}`,
        text,
        ...changes.map(({ field, from, to }) => {
          const [before, after] = [from, to].map((value) => writeValue(register, field, value, wording));
          return `${t(`fields.${field}`)}: ${before === '' ? '' : `${before} → `}${after === '' ? '–' : after}`;
        }),
      ];
      const times = [writeMoment(at), happenedAt ? writeMoment(happenedAt) : ''];
      return [reference, ...times, nameOf(by, wording), t(`events.${kind}`), details.filter(Boolean).join('\n')];
    }),
  };
}
