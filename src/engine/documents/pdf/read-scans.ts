import type { PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { Language } from '../../../contract/languages.js';
import { detectLanguage } from '../../text/detect-language.js';
import type { ParseOptions } from '../document.js';
import { MAX_OCR_MILLISECONDS } from '../reading-limits.js';
import type { Matrix, Span } from './geometry.js';
import { openWithPictures } from './open-pdf.js';
import { paintPictures, type Raster } from './paint-pictures.js';
import { readDrawing } from './read-drawing.js';
import { type Ocr, type Recognition, startOcr } from './start-ocr.js';

/** Tesseract's confidence at which we stop trying, and below which its text is mostly invention. */
const CONVINCING = 75;
const USABLE = 55;

interface Guess {
  language: Language;
  quarterTurns: number;
}

/** Recognises the text of scanned pages. A page is left out if it gave none, or if the time ran out. */
export async function readScans(
  bytes: Uint8Array,
  pages: number[],
  { onProgress }: ParseOptions,
): Promise<Map<number, Span[]>> {
  const recognised = new Map<number, Span[]>();
  const deadline = Date.now() + MAX_OCR_MILLISECONDS;
  const pdf = await openWithPictures(bytes);
  const ocr = startOcr();
  let guess: Guess = { language: 'en', quarterTurns: 0 };
  try {
    for (const [done, number] of pages.entries()) {
      const mayContinue = (): boolean => {
        onProgress?.({ stage: 'ocr', done, total: pages.length });
        return Date.now() < deadline;
      };
      if (!mayContinue()) break;
      const page = await pdf.getPage(number);
      const best = await readScan(page, ocr, guess, mayContinue);
      page.cleanup();
      // The collector is slow to notice decoded pictures, and those of several pages would pass the reader's limit.
      globalThis.gc?.();
      if (best.confidence < USABLE || best.lines.length === 0) continue;
      recognised.set(number, best.lines);
      guess = best;
    }
  } finally {
    await Promise.all([ocr.stop(), pdf.destroy()]);
  }
  onProgress?.({ stage: 'ocr', done: pages.length, total: pages.length });
  return recognised;
}

/** Starts from what worked on the page before, then tries the other scripts, then the other ways up. */
async function readScan(
  page: PDFPageProxy,
  ocr: Ocr,
  first: Guess,
  mayContinue: () => boolean,
): Promise<Recognition & Guess> {
  const { pictures } = await readDrawing(page);
  const { width, height } = page.getViewport({ scale: 1 });
  const turns: Matrix[] = [
    [1, 0, 0, 1, 0, 0],
    [0, 1, -1, 0, height, 0],
    [-1, 0, 0, -1, width, height],
    [0, -1, 1, 0, 0, width],
  ];
  const rasters: Raster[] = [];
  const attempt = async ({ language, quarterTurns }: Guess): Promise<Recognition & Guess> => {
    const size = quarterTurns % 2 ? { width: height, height: width } : { width, height };
    rasters[quarterTurns] ??= await paintPictures(pictures, size, turns[quarterTurns] as Matrix);
    return { ...(await ocr.recognise(rasters[quarterTurns], language)), language, quarterTurns };
  };

  let best = await attempt(first);
  const scripts: Language[] = first.language === 'zh' || first.language === 'ar' ? ['en', 'zh', 'ar'] : ['zh', 'ar'];
  const others = [
    ...scripts.filter((language) => language !== first.language).map((language) => ({ ...first, language })),
    ...[1, 3, 2].map((turn) => ({ ...first, quarterTurns: (first.quarterTurns + turn) % 4 })),
  ];
  for (const other of others) {
    if (best.confidence >= CONVINCING || !mayContinue()) break;
    const next = await attempt(other);
    if (next.lines.length > 0 && next.confidence > best.confidence) best = next;
  }

  // Any Latin model reads well enough to tell the language, but only the right one gets the accents.
  const language = detectLanguage(best.lines.map(({ text }) => text).join(' '));
  if (!language || language === best.language || best.confidence < USABLE || !mayContinue()) return best;
  const native = await attempt({ ...best, language });
  return native.confidence >= best.confidence - 2 ? native : best;
}
