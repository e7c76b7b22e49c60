import { readdirSync, readFileSync } from 'node:fs';
import type { Language } from '../../contract/languages.js';
import { packagePath } from '../package-path.js';

/** A language's code unless it is English, a mark for training, and the question, perhaps after the one that it follows. */
const WORDING = /^([a-z]{2})?[=!?] (?:.* >> )?(.+)$/;

/** Further ways to ask for each written answer, by its key. They are searched, and never shown. */
export function loadFurtherWordings(language: Language): Map<string, string[]> {
  const folder = packagePath('content/answers/wordings');
  const wordings = new Map<string, string[]>();
  let current: string[] = [];
  for (const line of readdirSync(folder).flatMap((file) => readFileSync(`${folder}/${file}`, 'utf8').split(/\r?\n/))) {
    if (line.startsWith('#')) {
      current = wordings.get(line.slice(1)) ?? [];
      wordings.set(line.slice(1), current);
    }
    const [, code = 'en', text] = WORDING.exec(line) ?? [];
    if (text && code === language) current.push(text);
  }
  return wordings;
}
