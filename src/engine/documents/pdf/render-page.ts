import { createCanvas } from '@napi-rs/canvas';
import type { PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { MAX_SIDE_PIXELS, type Raster } from './paint-pictures.js';

const DPI = 220;

/** Draws a page's letters and shapes as a viewer would, for text that has no true characters behind it. */
export async function renderPage(page: PDFPageProxy, quarterTurns: number): Promise<Raster> {
  const size = page.getViewport({ scale: 1 });
  const scale = Math.min(DPI / 72, MAX_SIDE_PIXELS / Math.max(size.width, size.height));
  const viewport = page.getViewport({ scale, rotation: page.rotate + quarterTurns * 90 });
  const [width, height] = [Math.ceil(viewport.width), Math.ceil(viewport.height)];
  const canvas = createCanvas(width, height);
  await page.render({ canvas: canvas as never, viewport }).promise;
  const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
  const pixels = new Uint8Array(width * height).map((_, at) => data[at * 4 + 1] ?? 255);
  return { width, height, pixels, pixelsPerPoint: scale };
}
