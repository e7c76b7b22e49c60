import type { Language } from '../../contract/languages.js';
import { writeDocx } from '../report/write-docx.js';
import { readMarkdownParts } from './read-markdown-parts.js';

/** Headings, lists and tables become Word's own, and unfilled blanks are highlighted. */
export function writeMarkdownDocx(markdown: string, language: Language): Promise<Buffer> {
  const { title, parts } = readMarkdownParts(markdown);
  return writeDocx({ title, subtitle: '', footer: title, language, parts });
}
