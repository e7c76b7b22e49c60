import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { detectLanguage } from '../../text/detect-language.js';
import { assembleDocument, checkLength } from '../assemble-document.js';
import type { ParseOptions, ReadDocument } from '../document.js';
import { DocumentError } from '../document-error.js';
import { MAX_PAGE_PIXELS } from '../reading-limits.js';
import { formLines } from './form-lines.js';
import type { PageLines, TextRun } from './geometry.js';
import { layOutPages } from './lay-out-pages.js';
import { openPdf } from './open-pdf.js';
import { readDrawing } from './read-drawing.js';
import type { ScanSource } from './read-scans.js';
import { readSpans } from './read-spans.js';

/**
 * `illustrated` has a little text and a large picture, which may or may not hold more; `oversized` has too many pixels
 * to find out. `strange` has letters unlike our languages', as a list of codes has, or a font with a wrong map.
 */
type Content = 'text' | 'strange' | 'illustrated' | 'scan' | 'oversized' | 'unreadable' | 'damaged';

/** A scan may carry a stamp or a footer as real text. */
const STAMP_LETTERS = 200;
/** So many shapes on a page without text are probably letters turned into outlines. */
const OUTLINED_TEXT_PATHS = 20;
const STRANGE_FROM_LETTERS = 30;
/** English has 38% of vowels, and our other languages as many or more. */
const LEAST_VOWELS = 0.29;
const SOURCES: Partial<Record<Content, ScanSource>> = {
  scan: 'pictures',
  illustrated: 'pictures',
  strange: 'drawing',
  unreadable: 'drawing',
};

export async function readPdf(bytes: Uint8Array, options: ParseOptions): Promise<ReadDocument> {
  const pdf = await openPdf(bytes);
  try {
    checkLength(pdf.numPages, options);
    return await readPages(pdf, bytes, options);
  } finally {
    await pdf.destroy();
  }
}

async function readPages(pdf: PDFDocumentProxy, bytes: Uint8Array, options: ParseOptions): Promise<ReadDocument> {
  const pages: (PageLines & { content: Content })[] = [];
  for (let page = 1; page <= pdf.numPages; page += 1) {
    const read = await pdf
      .getPage(page)
      .then(readPage)
      .catch(() => undefined);
    pages.push({ page, ...(read ?? { height: 0, lines: [], content: 'damaged' }) });
    options.onProgress?.({ stage: 'reading', done: page, total: pdf.numPages });
  }
  if (pages.every(({ content }) => content === 'damaged')) throw new DocumentError('damaged', { format: 'PDF' });

  const scans = pages.flatMap(({ page, content }): [number, ScanSource][] =>
    SOURCES[content] ? [[page, SOURCES[content]]] : [],
  );
  const recognised =
    scans.length > 0 ? await (await import('./read-scans.js')).readScans(bytes, scans, pdf, options) : undefined;
  const ocrPages: number[] = [];
  const unreadPages: number[] = [];
  for (const page of pages) {
    const lines = recognised?.get(page.page);
    if (page.content === 'strange' && (!lines || isSameText(lines, page.lines))) continue;
    if (lines) {
      if (page.content === 'strange') page.lines = [];
      const known = page.lines.map(({ text }) => text);
      page.lines = [...page.lines, ...lines.filter(({ text }) => !known.includes(text))];
      ocrPages.push(page.page);
    } else if (page.content !== 'text' && page.content !== 'illustrated') unreadPages.push(page.page);
  }
  const oversized = pages.find(({ content }) => content === 'oversized');
  if (
    oversized &&
    ocrPages.length === 0 &&
    !pages.some(({ content, lines }) => content !== 'oversized' && lines.length > 0)
  ) {
    throw new DocumentError('tooManyPixels', { page: oversized.page, limit: MAX_PAGE_PIXELS / 1e6 });
  }
  return { ...assembleDocument(layOutPages(pages)), pages: pdf.numPages, ocrPages, unreadPages };
}

function isSameText(recognised: TextRun[], stored: TextRun[]): boolean {
  const letters = stored
    .map(({ text }) => text)
    .join('')
    .toLowerCase();
  const words = recognised.flatMap(({ text }) => text.toLowerCase().match(/\p{L}{3,}/gu) ?? []);
  return words.filter((word) => letters.includes(word)).length >= words.length / 3;
}

function count(lines: TextRun[], pattern: RegExp): number {
  return lines.reduce((sum, { text }) => sum + (text.match(pattern)?.length ?? 0), 0);
}

/** A wrong map leaves one letter for another. Our languages then lose their commonest words, and most of their vowels. */
function looksScrambled(text: string): boolean {
  const latin = text.normalize('NFD').match(/[a-z]/gi)?.length ?? 0;
  const vowels = text.normalize('NFD').match(/[aeiou]/gi)?.length ?? 0;
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  const isOurScript = latin + (text.match(/[\p{Script=Han}\p{Script=Arabic}]/gu)?.length ?? 0) > letters * 0.8;
  return latin > letters / 2 && isOurScript ? vowels < latin * LEAST_VOWELS : !detectLanguage(text);
}

async function readPage(page: PDFPageProxy): Promise<Omit<PageLines, 'page'> & { content: Content }> {
  try {
    const { width, height } = page.getViewport({ scale: 1 });
    const drawing = await readDrawing(page);
    const { spans, watermarks } = await readSpans(page, drawing);
    const found = formLines(spans);
    // A font without a map back to characters gives control codes or private ones.
    const garbled = count(found, /[\uFFFD\p{Co}]/gu) > count(found, /\S/g) / 4;
    const lines = garbled ? [] : found;
    const letters = count(lines, /[\p{L}\p{N}]/gu);
    const isStrange =
      count(lines, /\p{L}/gu) >= STRANGE_FROM_LETTERS && looksScrambled(lines.map(({ text }) => text).join(' '));
    const text = { height, lines, watermarks, content: isStrange ? 'strange' : 'text' } as const;
    if (letters >= STAMP_LETTERS) return text;

    const { pictures, paths } = drawing;
    const covered =
      pictures.reduce((sum, { transform: [a, b, c, d] }) => sum + Math.abs(a * d - b * c), 0) / (width * height);
    const isScan = covered > 0.8 || (letters === 0 && covered > 0.02);
    if (isScan || covered > 0.25) {
      const pixels = pictures.reduce((sum, picture) => sum + Math.abs(picture.pixels), 0);
      return { height, lines, content: pixels > MAX_PAGE_PIXELS ? 'oversized' : isScan ? 'scan' : 'illustrated' };
    }
    const unreadable = garbled || (letters === 0 && (paths > OUTLINED_TEXT_PATHS || pictures.length > 0));
    return unreadable ? { height, lines, content: 'unreadable' } : text;
  } finally {
    page.cleanup();
  }
}
