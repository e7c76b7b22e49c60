import { escapePattern } from '../text/escape-pattern.js';
import { mapStrings } from '../text/map-strings.js';

const BLOT = '[…]';
/** Chinese has no spaces to end a word with. */
const IN_WORD = '(?!\\p{Script=Han})[\\p{L}\\p{N}]';
/** A name of one word, such as "May" or "IT", is too often another word. */
const FULL_NAME = /\S\s+\S|\p{Script=Han}{2}/u;

/** A copy of the data without this address or full name, wherever someone typed them. */
export function blotOutPerson<Data extends object>(data: Data, { name, email }: { name: string; email: string }): Data {
  const forms = [email, ...(FULL_NAME.test(name) ? [name] : [])].filter(Boolean);
  if (forms.length === 0) return data;
  const any = forms.map((form) => form.trim().split(/\s+/).map(escapePattern).join('\\s+')).join('|');
  const mention = new RegExp(`(?<!${IN_WORD})(?:${any})(?!${IN_WORD})`, 'giu');
  return mapStrings(data, (text) => text.replace(mention, BLOT));
}
