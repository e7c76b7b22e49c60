import type { PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { closeTracking, findOverprinted, findStruck } from './clean-glyphs.js';
import { findLineNumbers, findWatermarks } from './find-furniture.js';
import { type Box, boxAround, multiply, placeSpan, type TextRun, type Transform } from './geometry.js';
import { hasRightToLeft } from './order-right-to-left.js';
import type { Drawing } from './read-drawing.js';

const LETTER_SPACED = /(?<!\S)(?:\p{L} ){4}/u;

async function readStruckOut(page: PDFPageProxy, view: Transform): Promise<Box[]> {
  const annotations: { subtype: string; rect: number[]; quadPoints?: Float32Array }[] = await page.getAnnotations();
  return annotations
    .filter(({ subtype }) => subtype === 'StrikeOut')
    .flatMap(({ rect, quadPoints }) => {
      if (!quadPoints?.length) return [boxAround(rect, view)];
      return Array.from({ length: quadPoints.length / 8 }, (_, at) =>
        boxAround([...quadPoints.slice(at * 8, at * 8 + 8)], view),
      );
    });
}

const isPartOf = (span: TextRun, piece: TextRun): boolean =>
  span.angle === piece.angle &&
  Math.abs(span.baseline - piece.baseline) < piece.size * 0.1 &&
  Math.abs(span.size - piece.size) < piece.size * 0.1 &&
  span.left > piece.left - 1 &&
  span.left < piece.right;

/** The text of a page that is in force, in the order it was drawn, and apart from it the words of any watermark. */
export async function readSpans(
  page: PDFPageProxy,
  drawing: Drawing,
): Promise<{ spans: TextRun[]; watermarks: string[] }> {
  const view = page.getViewport({ scale: 1 }).transform as Transform;
  const { items } = await page.getTextContent({ disableNormalization: true });
  const pieces = items.flatMap((item) =>
    'str' in item && item.str.trim()
      ? placeSpan(item.str, multiply(view, item.transform as Transform), item.width, item.fontName)
      : [],
  );
  const watermarks = findWatermarks(pieces);
  const furniture = [...watermarks, ...findLineNumbers(pieces)];

  const { glyphs, rules, hasSymbols } = drawing;
  const dropped = new Set([...findOverprinted(glyphs), ...findStruck(glyphs, rules, await readStruckOut(page, view))]);
  const words = pieces.map(({ text }) => text).join(' ');
  const isSpaced = LETTER_SPACED.test(words);
  // PDF.js joins glyphs into words best, but reverses right-to-left text letter by letter, which breaks ligatures.
  const needsGlyphs = hasRightToLeft(words) || hasSymbols || isSpaced || [...dropped].some(({ text }) => text.trim());
  const kept = glyphs.filter((glyph) => !dropped.has(glyph));
  const spans = needsGlyphs ? (isSpaced ? closeTracking(kept) : kept) : pieces;
  return {
    spans: spans.filter((span) => !furniture.some((piece) => isPartOf(span, piece))),
    watermarks: watermarks.map(({ text }) => text.trim()),
  };
}
