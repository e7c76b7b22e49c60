import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Tesseract from 'tesseract.js';
import type { Language } from '../../../contract/languages.js';
import type { TextRun } from './geometry.js';
import type { Raster } from './paint-pictures.js';

export interface Recognition {
  lines: TextRun[];
  /** From 0 to 100. */
  confidence: number;
}

export interface Ocr {
  recognise(raster: Raster, language: Language): Promise<Recognition>;
  stop(): Promise<void>;
}

const CODES: Record<Language, string> = {
  en: 'eng',
  es: 'spa',
  fr: 'fra',
  pt: 'por',
  de: 'deu',
  zh: 'chi_sim',
  ar: 'ara',
};
const LEAST_LINE_CONFIDENCE = 35;

function dataFolder(code: string): string {
  return join(
    dirname(createRequire(import.meta.url).resolve(`@tesseract.js-data/${code}/package.json`)),
    '4.0.0_best_int',
  );
}

/** Tesseract, with language data from installed packages: it downloads nothing and writes no file. */
export function startOcr(): Ocr {
  // One at a time: each keeps over 100 MB once it has read a page, and starts in less time than a page takes.
  let running: { language: Language; engine: Tesseract.Worker } | undefined;

  async function stop(): Promise<void> {
    await running?.engine.terminate();
    running = undefined;
  }

  async function engineFor(language: Language): Promise<Tesseract.Worker> {
    if (running?.language === language) return running.engine;
    await stop();
    const code = CODES[language];
    // Without a handler, a failure is thrown a second time outside its promise.
    const options = { langPath: dataFolder(code), cacheMethod: 'none', errorHandler: () => {} };
    const engine = await Tesseract.createWorker(code, Tesseract.OEM.LSTM_ONLY, options);
    running = { language, engine };
    if (language === 'ar') {
      // The Arabic model knows no Latin letters, and policies are full of names such as ISO.
      const english = gunzipSync(await readFile(join(dataFolder('eng'), 'eng.traineddata.gz')));
      await engine.FS('writeFile', ['eng.traineddata', english]);
      await engine.reinitialize(code, Tesseract.OEM.LSTM_ONLY, 'tessedit_load_sublangs eng');
    }
    await engine.setParameters({ tessedit_pageseg_mode: Tesseract.PSM.AUTO });
    return engine;
  }

  return {
    async recognise({ width, height, pixels, pixelsPerPoint }, language) {
      const engine = await engineFor(language);
      await engine.setParameters({ user_defined_dpi: String(Math.max(70, Math.round(pixelsPerPoint * 72))) });
      const image = Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), pixels]);
      const { data } = await engine.recognize(image, {}, { blocks: true });
      return { lines: linesOf(data, pixelsPerPoint), confidence: data.confidence };
    },
    stop,
  };
}

function linesOf(page: Tesseract.Page, scale: number): TextRun[] {
  const lines = (page.blocks ?? [])
    .flatMap(({ paragraphs }) => paragraphs.flatMap((paragraph) => paragraph.lines))
    .filter(({ text, confidence }) => confidence >= LEAST_LINE_CONFIDENCE && /[\p{L}\p{N}]/u.test(text));
  // Measured heights vary with the letters in a line, so all lines take the usual one.
  const heights = lines.map(({ bbox }) => bbox.y1 - bbox.y0).sort((a, b) => a - b);
  const size = (heights[heights.length >> 1] ?? 0) / scale;
  return lines.map(({ text, bbox, baseline }) => ({
    text: text
      .replace(/\p{Cf}/gu, '')
      .replace(/\s+/g, ' ')
      .replace(/(?<=[\p{Script=Han}，。、；：]) (?=[\p{Script=Han}，。、；：])/gu, '')
      .trim()
      // The models have no bullet, and write what looks most like one.
      .replace(/^(?:[«*¢©e] (?=\p{Lu})|\*(?=\p{Script=Arabic}))/u, '• '),
    left: bbox.x0 / scale,
    right: bbox.x1 / scale,
    baseline: (baseline.y0 + baseline.y1) / 2 / scale,
    size,
    font: 'scan',
  }));
}
