import type { Profile } from '../../contract/accounts/profile.js';
import type { BlankField } from '../../contract/documents/templates.js';
import type { Language } from '../../contract/languages.js';
import { translator } from '../text/translator.js';
import { openTemplate } from './load-templates.js';
import type { Blank } from './template-schema.js';

/** From this many employees on, duties go to specialists. */
const LARGER_FROM = 50;

export interface Adopter {
  language: Language;
  profile?: Partial<Profile>;
  /** Its name. */
  organisation?: string;
}

function choicesOf(blank: Blank, language: Language): BlankField['choices'] {
  if (blank.type === 'choice') return Object.entries(blank.options).map(([value, text]) => ({ value, text }));
  if (!('choices' in blank)) return [];
  const t = translator(language, 'templates');
  return blank.choices.map((value) => {
    if (blank.type === 'number') return { value, text: value };
    if (blank.type === 'role') return { value, text: t(`roles.${value}`) };
    const [count, unit = ''] = value.split(' ');
    return { value, text: t(`${blank.type}.${unit.replace(/s$/, '')}`, { count: Number(count) }) };
  });
}

function nameCountries(codes: readonly string[], language: Language): string {
  const names = new Intl.DisplayNames(language, { type: 'region' });
  return new Intl.ListFormat(language).format(codes.map((code) => names.of(code) ?? code));
}

function defaultOf(blank: Blank, { language, profile = {}, organisation }: Adopter): string | undefined {
  if (blank.type === 'role') return ((profile.employees ?? 0) >= LARGER_FROM && blank.larger) || blank.default;
  if (blank.type === 'choice') {
    const { dataRole } = profile;
    return blank.from && dataRole && dataRole in blank.options ? dataRole : blank.default;
  }
  if ('default' in blank) return blank.default;
  if (blank.from === 'countries') return nameCountries(profile.countries ?? [], language) || undefined;
  return (blank.from === 'organisation' && organisation?.trim()) || undefined;
}

/** A template's form: each blank with its choices in words, and the value that the profile or the template gives it. */
export function describeBlanks(id: string, adopter: Adopter): BlankField[] {
  return [...openTemplate(id, adopter.language).blanks].map(([name, blank]) => ({
    id: name,
    type: blank.type,
    label: blank.label,
    example: blank.example,
    choices: choicesOf(blank, adopter.language),
    value: defaultOf(blank, adopter),
  }));
}
