import { invert, multiply, type Transform } from './geometry.js';
import type { Bitmap, Picture } from './read-drawing.js';

/** One byte of grey for each pixel. */
export interface Raster {
  width: number;
  height: number;
  pixels: Uint8Array;
  pixelsPerPoint: number;
}

export const MAX_SIDE_PIXELS = 3600;
const [LEAST_DPI, MOST_DPI] = [200, 300];

/** Paints a page's pictures where the page puts them, which also straightens scans stored sideways or in strips. */
export async function paintPictures(
  pictures: Picture[],
  page: { width: number; height: number },
  turn: Transform,
): Promise<Raster> {
  const loaded = [];
  for (const picture of pictures) {
    const bitmap = await picture.load();
    if (bitmap?.data) loaded.push({ ...picture, bitmap });
  }
  const densities = loaded.map(({ bitmap, transform: [a, b] }) => bitmap.width / Math.hypot(a, b));
  const sharpest = densities.reduce((most, density) => Math.max(most, density), LEAST_DPI / 72);
  const scale = Math.min(sharpest, MOST_DPI / 72, MAX_SIDE_PIXELS / Math.max(page.width, page.height));
  const [width, height] = [Math.ceil(page.width * scale), Math.ceil(page.height * scale)];
  const raster = { width, height, pixels: new Uint8Array(width * height).fill(255), pixelsPerPoint: scale };
  for (const { bitmap, transform, stencil } of loaded) {
    paint(raster, bitmap, multiply([scale, 0, 0, scale, 0, 0], multiply(turn, transform)), stencil);
  }
  return raster;
}

function toGrey({ width, height, data }: Bitmap): Uint8Array {
  const grey = new Uint8Array(width * height);
  const channels = Math.floor(data.length / grey.length);
  const rowBytes = (width + 7) >> 3;
  for (let y = 0, pixel = 0; y < height; y += 1) {
    for (let x = 0; x < width; x += 1, pixel += 1) {
      if (channels < 3) {
        grey[pixel] = (data[y * rowBytes + (x >> 3)] ?? 0) & (128 >> (x & 7)) ? 255 : 0;
        continue;
      }
      const at = pixel * channels;
      const shade = ((data[at] ?? 0) + 2 * (data[at + 1] ?? 0) + (data[at + 2] ?? 0)) / 4;
      grey[pixel] = channels === 4 ? 255 - ((255 - shade) * (data[at + 3] ?? 0)) / 255 : shade;
    }
  }
  return grey;
}

function paint(raster: Raster, bitmap: Bitmap, transform: Transform, stencil: boolean): void {
  const { width, height } = bitmap;
  const grey = toGrey(bitmap);
  const [a, b, c, d, e, f] = multiply([width, 0, 0, -height, 0, height], invert(transform));
  const range = (origin: number, one: number, other: number, limit: number): [number, number] => [
    Math.max(0, Math.floor(origin + Math.min(0, one) + Math.min(0, other))),
    Math.min(limit, Math.ceil(origin + Math.max(0, one) + Math.max(0, other))),
  ];
  const [left, right] = range(transform[4], transform[0], transform[2], raster.width);
  const [top, bottom] = range(transform[5], transform[1], transform[3], raster.height);
  const at = (x: number, y: number): number => grey[Math.min(y, height - 1) * width + Math.min(x, width - 1)] ?? 255;

  for (let row = top; row < bottom; row += 1) {
    for (let column = left; column < right; column += 1) {
      const x = a * (column + 0.5) + c * (row + 0.5) + e;
      const y = b * (column + 0.5) + d * (row + 0.5) + f;
      if (!(x >= 0 && y >= 0 && x < width && y < height)) continue;
      // Blending the four nearest pixels keeps the edges of enlarged letters smooth.
      const [u, v] = [Math.max(0, x - 0.5), Math.max(0, y - 0.5)];
      const [x0, y0] = [Math.floor(u), Math.floor(v)];
      const upper = at(x0, y0) + (at(x0 + 1, y0) - at(x0, y0)) * (u - x0);
      const lower = at(x0, y0 + 1) + (at(x0 + 1, y0 + 1) - at(x0, y0 + 1)) * (u - x0);
      const shade = upper + (lower - upper) * (v - y0);
      const pixel = row * raster.width + column;
      raster.pixels[pixel] = stencil ? Math.min(shade, raster.pixels[pixel] ?? 255) : shade;
    }
  }
}
