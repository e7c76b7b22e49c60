import { digitsOf } from '../recognizers/recognizer.js';
import type { PersonalDataType, PersonalSpan } from '../span.js';
import { type KeyKind, kindOfKey } from './field-keys.js';
import { type RecordField, readFields } from './read-fields.js';

/** What forms, schemas and inventories put where a value would be. */
const NOT_A_VALUE =
  /^(?:required|optional|unknown|none|null|nil|yes|no|true|false|n\/a|text|string|varchar\S*|hashed|encrypted|redacted|obligatori[oa]|obligatoire|pflichtfeld|ja|nein|oui|non|s[ií]m?|n[ãa]o|是|否|نعم|لا|[*•x-]+|\[\w+\])$/i;
const NAME = /^(?:\p{Script=Han}{1,5}|[\p{L}\\][\p{L}\p{M}\d\\'.-]{0,40}(?:,? [\p{L}'.-]{1,30}){0,4})$/u;
const TYPES: Partial<Record<KeyKind, PersonalDataType>> = { NAME: 'PERSON', USER: 'ID_NUMBER' };
const SAYS_WHOSE: KeyKind[] = [
  'PERSON',
  'DATE_OF_BIRTH',
  'PASSPORT',
  'NATIONAL_ID',
  'HEALTH_ID',
  'PHONE',
  'EMAIL',
  'ID_NUMBER',
];

function fits(kind: KeyKind, value: string, { column }: RecordField, before: string): boolean {
  if (NOT_A_VALUE.test(value)) return false;
  // After a colon in prose, words run on; in a cell, between quotes or between tags the value is all that there is.
  const isDelimited = column !== undefined || /["'>=[]$/.test(before);
  const words = value.split(' ');
  if (kind === 'PERSON' || kind === 'NAME') {
    const isCapitalised = [words[0], isDelimited ? '' : words.at(-1)].every((word) => !/^\p{Ll}/u.test(word ?? ''));
    return (
      NAME.test(value) &&
      (isDelimited || !kindOfKey(value)) &&
      (isCapitalised || (isDelimited && words.length <= 2 && value === value.toLowerCase()))
    );
  }
  if (kind === 'SECRET') return isDelimited && words.length === 1 && value.length >= 4;
  if (kind === 'USER')
    return isDelimited && words.length === 1 && /^[a-z][\w.\\-]{2,}$/i.test(value) && !kindOfKey(value);
  if (kind === 'EMAIL') return words.length === 1 && value.includes('@');
  if (kind === 'ADDRESS')
    return (
      /\d/.test(value) &&
      /\p{L}{2}/u.test(value) &&
      (words.length > 1 || /\p{Script=Han}/u.test(value)) &&
      (isDelimited || words.length <= 6)
    );
  const digits = digitsOf(value).length;
  return (
    digits >= (kind === 'PHONE' ? 6 : 3) &&
    (digits >= value.length / 3 || words.length === 1 || (kind === 'DATE_OF_BIRTH' && words.length <= 5))
  );
}

/** Values that only their header or key shows to be personal. `names` are those that the tagger found. */
export function findFieldValues(text: string, names: readonly PersonalSpan[]): PersonalSpan[] {
  const kinds = new Map<string, KeyKind | undefined>();
  const kindOf = (key: string): KeyKind | undefined =>
    (kinds.has(key) ? kinds : kinds.set(key, kindOfKey(key))).get(key);
  const fields = readFields(text, (key) => kindOf(key) !== undefined).flatMap((field) => {
    const kind = kindOf(field.key);
    const value = text.slice(field.start, field.end).replace(/\.$/, '');
    const isFit = kind && fits(kind, value, field, text.slice(Math.max(0, field.start - 1), field.start));
    return isFit ? { ...field, end: field.start + value.length, kind } : [];
  });

  // A column of names is one of people if its table is about people, or the tagger knew any of them.
  const isNamed = new Uint8Array(text.length);
  for (const { start, end, type } of names) if (type === 'PERSON') isNamed.fill(1, start, end);
  const ofPeople = new Set(fields.filter(({ kind }) => SAYS_WHOSE.includes(kind)).map(({ record }) => record));
  const columnOf = ({ record, key }: RecordField): string => `${record} ${key}`;
  const named = new Set(fields.filter(({ start, end }) => isNamed.subarray(start, end).includes(1)).map(columnOf));
  return fields
    .filter((field) => field.kind !== 'NAME' || ofPeople.has(field.record) || named.has(columnOf(field)))
    .map(({ start, end, kind }) => ({ start, end, type: TYPES[kind] ?? (kind as PersonalDataType) }));
}
