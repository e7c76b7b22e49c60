import type { NoticeCode } from '../../contract/documents/analysis.js';
import type { Language } from '../../contract/languages.js';
import { translator } from '../text/translator.js';

/** What is known about how one document was read. */
export interface DocumentFacts {
  file: string;
  pages: number;
  language: Language;
  ocrPages: number[];
  unreadPages: number[];
}

const NAMES_SHOWN = 5;

const DOUBTS: [NoticeCode, (document: DocumentFacts) => boolean][] = [
  ['unread', ({ unreadPages }) => unreadPages.length > 0],
  ['ocr', ({ ocrPages }) => ocrPages.length > 0],
];

export function listNames(names: readonly string[], language: Language): string {
  const more = names.length > NAMES_SHOWN ? [`+${names.length - NAMES_SHOWN}`] : [];
  return [...names.slice(0, NAMES_SHOWN), ...more].join(language === 'zh' ? '、' : language === 'ar' ? '، ' : ', ');
}

/** What the reader should know about the documents before trusting an assessment of them. */
export function noticesAbout(
  documents: readonly DocumentFacts[],
  language: Language,
): { code: NoticeCode; text: string }[] {
  const t = translator(language, 'assessment');
  return DOUBTS.flatMap(([code, applies]) => {
    const names = documents.filter(applies).map(({ file }) => file);
    return names.length > 0 ? { code, text: t(`notices.${code}`, { names: listNames(names, language) }) } : [];
  });
}
