import { z } from 'zod';
import { type BlankField, MAX_BLANK_CHARACTERS } from '../../contract/documents/templates.js';
import type { Language } from '../../contract/languages.js';
import { escapeMarkdown } from '../text/escape-markdown.js';
import { translator } from '../text/translator.js';
import { type Adopter, describeBlanks } from './describe-blanks.js';
import { openTemplate, TemplateError } from './load-templates.js';
import { BLANK } from './read-template-files.js';

export interface Filling extends Adopter {
  /** By blank. One that is left out or empty takes its default. */
  values?: Record<string, string>;
  /** Answers given for other templates. Those that fit a blank here take the place of its default. */
  earlier?: Record<string, string>;
}

export type KnownAdopter = Omit<Filling, 'language' | 'values'>;

/** Why a value cannot fill a blank, in words. */
function findValueFault({ type, label, choices }: BlankField, value: string, language: Language): string | undefined {
  const t = translator(language, 'templates');
  if (type === 'email')
    return z.email().max(MAX_BLANK_CHARACTERS.email).safeParse(value).error && t('faults.email', { label });
  if (type === 'date') return z.iso.date().safeParse(value).error && t('faults.date', { label });
  if (type === 'text' || type === 'passage') {
    const limit = MAX_BLANK_CHARACTERS[type];
    return value.length > limit ? t('faults.long', { label, limit }) : undefined;
  }
  const allowed = choices.map((choice) => choice.value);
  return allowed.includes(value) ? undefined : t('faults.choice', { label, choices: allowed.join(', ') });
}

/** The form with the given values in place of its defaults. Throws `TemplateError` for one that does not fit its blank. */
export function answerBlanks(id: string, { values = {}, earlier = {}, ...adopter }: Filling): BlankField[] {
  const fields = describeBlanks(id, adopter);
  for (const field of fields) {
    const value = values[field.id] === undefined ? earlier[field.id] : undefined;
    if (value && !findValueFault(field, value, adopter.language)) field.value = value;
  }
  for (const [name, given] of Object.entries(values)) {
    const field = fields.find((each) => each.id === name);
    if (!field) {
      const t = translator(adopter.language, 'templates');
      throw new TemplateError('invalid_value', t('faults.noBlank', { id: name }));
    }
    const value = given.trim();
    const fault = value && findValueFault(field, value, adopter.language);
    if (fault) throw new TemplateError('invalid_value', fault);
    if (value) field.value = value;
  }
  return fields;
}

/** What stands in a blank's place. `quote` makes typed text safe for where it goes. */
export function wordsOf(
  { type, label, choices, value }: BlankField,
  language: Language,
  quote = escapeMarkdown,
): string {
  // A review takes a sentence with words in square brackets for unfinished, and gives it no credit.
  if (value === undefined) return `[${label}]`;
  if (type === 'date') {
    const locale = language === 'en' ? 'en-GB' : `${language}-u-nu-latn`;
    return new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeZone: 'UTC' }).format(new Date(value));
  }
  return choices.find((choice) => choice.value === value)?.text ?? quote(value);
}

export function putInBlanks(text: string, words: ReadonlyMap<string, string>): string {
  // A name such as "Example Ltd." brings its own full stop.
  return text.replace(new RegExp(`${BLANK.source}(\\.?)`, 'g'), (_, name: string, stop: string) => {
    const filled = words.get(name) ?? '';
    return filled.endsWith('.') ? filled : filled + stop;
  });
}

/** The whole document as Markdown, under its title. Throws `TemplateError`. */
export function fillTemplate(id: string, filling: Filling): string {
  const { title, body } = openTemplate(id, filling.language);
  const words = new Map(answerBlanks(id, filling).map((field) => [field.id, wordsOf(field, filling.language)]));
  return `# ${title}\n\n${putInBlanks(body, words)}\n`;
}
