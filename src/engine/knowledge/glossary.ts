import { readFileSync } from 'node:fs';
import { LANGUAGES, type Language } from '../../contract/languages.js';
import { packagePath } from '../package-path.js';
import { foldText } from '../text/fold-text.js';
import { searchTerms } from '../text/search-terms.js';

export interface TermForm {
  /** Sticky: it matches only where it is told to start. */
  pattern: RegExp;
  stems: string[];
}

/** By first letter, the longest form first. */
export type Glossary = Map<string, TermForm[]>;

const loaded = new Map<Language, Glossary>();

function compile(form: string, language: Language): RegExp {
  const words = form.replace(/\.$/, '').split('_');
  const source = words.join(language === 'ar' ? '\\p{L}* (?:ال)?' : "\\p{L}*[ ']");
  const isWhole = form.endsWith('.') && language !== 'zh';
  // Arabic joins the article and short particles to the front of a word.
  const start = language === 'ar' ? '(?<=(?<!\\p{L})[وف]?[بل]?(?:ال)?)' : '(?<!\\p{L})';
  return new RegExp(isWhole ? `${start}${source}(?!\\p{L})` : source, 'uy');
}

function load(language: Language): Glossary {
  const stemsByForm = new Map<string, Set<string>>();
  for (const line of readFileSync(packagePath('content/search-glossary.txt'), 'utf8').split('\n')) {
    if (!line.trim() || line.startsWith('#')) continue;
    const cells = line.split('|');
    if (cells.length !== LANGUAGES.length) throw new Error(`This glossary row lacks a cell for each language: ${line}`);
    const stems = searchTerms(cells[0] as string);
    for (const form of foldText(cells[LANGUAGES.indexOf(language)] as string).match(/\S+/g) ?? []) {
      stemsByForm.set(form, new Set([...(stemsByForm.get(form) ?? []), ...stems]));
    }
  }
  const glossary: Glossary = new Map();
  for (const [form, stems] of [...stemsByForm].sort(([a], [b]) => b.length - a.length)) {
    const forms = glossary.get(form.charAt(0)) ?? [];
    glossary.set(form.charAt(0), [...forms, { pattern: compile(form, language), stems: [...stems] }]);
  }
  return glossary;
}

export function glossaryOf(language: Language): Glossary {
  const glossary = loaded.get(language) ?? load(language);
  loaded.set(language, glossary);
  return glossary;
}
