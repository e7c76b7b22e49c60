import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { Language } from '../../../contract/languages.js';
import { detectLanguage } from '../../text/detect-language.js';
import type { ParseOptions } from '../document.js';
import { MAX_OCR_MILLISECONDS } from '../reading-limits.js';
import type { TextRun, Transform } from './geometry.js';
import { openWithPictures } from './open-pdf.js';
import { paintPictures, type Raster } from './paint-pictures.js';
import { readDrawing } from './read-drawing.js';
import { renderPage } from './render-page.js';
import { type Ocr, type Recognition, startOcr } from './start-ocr.js';

/** Tesseract's confidence at which we stop trying, and below which its text is mostly invention. */
const CONVINCING = 75;
const USABLE = 55;

interface Guess {
  language: Language;
  quarterTurns: number;
}

/** Where a page's words are: in its pictures, or in its own letters and shapes. */
export type ScanSource = 'pictures' | 'drawing';

type Paint = (quarterTurns: number) => Promise<Raster>;

async function picturesOf(page: PDFPageProxy): Promise<Paint> {
  const { pictures } = await readDrawing(page);
  const { width, height } = page.getViewport({ scale: 1 });
  const turns: Transform[] = [
    [1, 0, 0, 1, 0, 0],
    [0, 1, -1, 0, height, 0],
    [-1, 0, 0, -1, width, height],
    [0, -1, 1, 0, 0, width],
  ];
  return (quarterTurns) =>
    paintPictures(
      pictures,
      quarterTurns % 2 ? { width: height, height: width } : { width, height },
      turns[quarterTurns] as Transform,
    );
}

/** Recognises the text of pages. A page is left out if it gave none, or if the time ran out. */
export async function readScans(
  bytes: Uint8Array,
  pages: [number, ScanSource][],
  withoutPictures: PDFDocumentProxy,
  { onProgress }: ParseOptions,
): Promise<Map<number, TextRun[]>> {
  const recognised = new Map<number, TextRun[]>();
  const deadline = Date.now() + MAX_OCR_MILLISECONDS;
  const pdf = await openWithPictures(bytes);
  const ocr = startOcr();
  let guess: Guess = { language: 'en', quarterTurns: 0 };
  try {
    for (const [done, [number, source]] of pages.entries()) {
      const mayContinue = (): boolean => {
        onProgress?.({ stage: 'ocr', done, total: pages.length });
        return Date.now() < deadline;
      };
      if (!mayContinue()) break;
      const page = await (source === 'pictures' ? pdf : withoutPictures).getPage(number);
      const paint: Paint = source === 'pictures' ? await picturesOf(page) : (turns) => renderPage(page, turns);
      const best = await readScan(paint, ocr, guess, mayContinue);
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
  paint: Paint,
  ocr: Ocr,
  first: Guess,
  mayContinue: () => boolean,
): Promise<Recognition & Guess> {
  const rasters: Raster[] = [];
  const attempt = async ({ language, quarterTurns }: Guess): Promise<Recognition & Guess> => {
    rasters[quarterTurns] ??= await paint(quarterTurns);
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
