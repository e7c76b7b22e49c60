import type { PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { isSymbolFont, readSymbol } from '../symbol-fonts.js';
import { type Box, boxAround, IDENTITY, multiply, placeSpan, type TextRun, type Transform } from './geometry.js';
import { loadPdfjs } from './open-pdf.js';

/** One bit, three bytes or four bytes for each pixel, as PDF.js decodes it. */
export interface Bitmap {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

export interface Picture {
  /** From the unit square to the page. */
  transform: Transform;
  /** A stencil paints only its dark pixels. */
  stencil: boolean;
  /** As the file declares them. */
  pixels: number;
  load(): Promise<Bitmap | null>;
}

export interface Drawing {
  glyphs: TextRun[];
  pictures: Picture[];
  paths: number;
  /** Thin level lines, such as borders, underlines and strikes. */
  rules: Box[];
  /** Some glyph is a sign that only its font's name explains. */
  hasSymbols: boolean;
}

interface Glyph {
  unicode: string;
  width: number;
  isSpace: boolean;
}

const THICKEST_RULE = 4;
const MOST_RULES = 5000;
/** The coordinates that follow each of PDF.js's path operators: move, line, two kinds of curve, and close. */
const COORDINATES = [2, 2, 6, 4, 0];

function* subpathsOf(path: ArrayLike<number>): Generator<number[]> {
  const points: number[] = [];
  for (let at = 0; at < path.length; at += 1) {
    const operator = path[at] as number;
    if (operator === 0 && points.length > 0) yield points.splice(0);
    for (let left = COORDINATES[operator] ?? 0; left > 0; left -= 1) points.push(path[++at] as number);
  }
  yield points;
}

/** Follows a page's drawing operators, to learn where each glyph and picture lands. */
export async function readDrawing(page: PDFPageProxy): Promise<Drawing> {
  const { OPS, AnnotationMode } = await loadPdfjs();
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  const drawing: Drawing = { glyphs: [], pictures: [], paths: 0, rules: [], hasSymbols: false };
  const transform = page.getViewport({ scale: 1 }).transform as Transform;
  let state = { transform, font: '', size: 1, letterGap: 0, wordGap: 0, stretch: 1, leading: 0, rise: 0 };
  const saved: (typeof state)[] = [];
  let lineStart = IDENTITY;
  let pen = IDENTITY;

  const fontOf = (id: string): { name?: string; fontMatrix?: number[] } =>
    (page.commonObjs.has(id) ? page.commonObjs.get(id) : undefined) ?? {};
  const toMatrix = (values: ArrayLike<number>): Transform => Array.from(values) as Transform;
  const startLine = (matrix: Transform): void => {
    lineStart = matrix;
    pen = matrix;
  };
  const moveLine = (x: number, y: number): void => startLine(multiply(lineStart, [1, 0, 0, 1, x, y]));
  const advance = (distance: number): void => {
    pen = multiply(pen, [1, 0, 0, 1, distance * state.stretch, 0]);
  };
  const show = (glyph: Glyph | number): void => {
    if (typeof glyph === 'number') {
      advance((-glyph * state.size) / 1000);
      return;
    }
    const placed = multiply(multiply(state.transform, pen), [
      state.size * state.stretch,
      0,
      0,
      state.size,
      0,
      state.rise,
    ]);
    const { name = '', fontMatrix = [0.001] } = fontOf(state.font);
    const width = glyph.width * (fontMatrix[0] as number);
    const symbol =
      isSymbolFont(name) && /^[\uF000-\uF0FF]$/.test(glyph.unicode) && readSymbol(glyph.unicode.charCodeAt(0), name);
    if (symbol && symbol !== '•' && symbol !== ' ') drawing.hasSymbols = true;
    drawing.glyphs.push(
      placeSpan(symbol || glyph.unicode, placed, Math.hypot(placed[0], placed[1]) * width, state.font),
    );
    advance(width * state.size + state.letterGap + (glyph.isSpace ? state.wordGap : 0));
  };
  const addPicture = (source: string | Bitmap, pixels: number, stencil: boolean): void => {
    const load = (): Promise<Bitmap | null> =>
      new Promise((resolve) => {
        if (typeof source !== 'string') resolve(source);
        else (source.startsWith('g_') ? page.commonObjs : page.objs).get(source, resolve);
      });
    drawing.pictures.push({ transform: state.transform, stencil, pixels, load });
  };
  const addPath = (painted: ArrayLike<number> | false): void => {
    drawing.paths += 1;
    for (const points of subpathsOf(painted || [])) {
      const box = boxAround(points, state.transform);
      const height = box.bottom - box.top;
      const isRule = height < THICKEST_RULE && box.right - box.left > height * 2 && points.length > 2;
      if (isRule && drawing.rules.length < MOST_RULES) drawing.rules.push(box);
    }
  };

  fnArray.forEach((operator, position) => {
    const args = argsArray[position] ?? [];
    const [first, second] = args;
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) {
      saved.push({ ...state });
      if (first) state.transform = multiply(state.transform, toMatrix(first));
    } else if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) state = saved.pop() ?? state;
    else if (operator === OPS.transform) state.transform = multiply(state.transform, toMatrix(args));
    else if (operator === OPS.beginText) startLine(IDENTITY);
    else if (operator === OPS.setTextMatrix) startLine(toMatrix(first));
    else if (operator === OPS.moveText || operator === OPS.setLeadingMoveText) {
      if (operator === OPS.setLeadingMoveText) state.leading = -second;
      moveLine(first, second);
    } else if (operator === OPS.nextLine) moveLine(0, -state.leading);
    else if (operator === OPS.setLeading) state.leading = first;
    else if (operator === OPS.setFont) state = { ...state, font: first, size: second };
    else if (operator === OPS.setCharSpacing) state.letterGap = first;
    else if (operator === OPS.setWordSpacing) state.wordGap = first;
    else if (operator === OPS.setTextRise) state.rise = first;
    else if (operator === OPS.setHScale) state.stretch = first / 100;
    else if (operator === OPS.showText) first.forEach(show);
    else if (operator === OPS.paintImageXObject) addPicture(first, second * args[2], false);
    else if (operator === OPS.paintInlineImageXObject) addPicture(first, first.width * first.height, false);
    else if (operator === OPS.paintImageMaskXObject)
      addPicture(typeof first.data === 'string' ? first.data : first, first.width * first.height, true);
    else if (operator === OPS.constructPath) addPath(first !== OPS.endPath && second[0]);
  });
  return drawing;
}
