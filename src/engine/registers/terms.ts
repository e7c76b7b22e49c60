import type { Language } from '../../contract/languages.js';
import { type Translate, translator } from '../text/translator.js';

const known = new Map<string, string>();

/** The names of registers, fields, options and states, which the pages share. Remembered, as each row asks again. */
export function termsIn(language: Language): Translate {
  const translate = translator(language, 'register-terms');
  return (key, values) => {
    if (values) return translate(key, values);
    const id = `${language}/${key}`;
    if (!known.has(id)) known.set(id, translate(key));
    return known.get(id) as string;
  };
}
