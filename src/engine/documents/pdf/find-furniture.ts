import { commonest, type TextRun } from './geometry.js';

const WATERMARK_SIZE = 2.5;
const FEWEST_LINE_NUMBERS = 3;

const isLevel = (a: TextRun, b: TextRun): boolean => Math.abs(a.baseline - b.baseline) < a.size * 0.5;

/** Text set at a slant, or huge and across other lines. */
export function findWatermarks(pieces: readonly TextRun[]): TextRun[] {
  const size = commonest([...pieces], (piece) => Math.round(piece.size)) ?? 0;
  const angle = commonest([...pieces], (piece) => piece.angle ?? 0) ?? 0;
  const covers = (big: TextRun, small: TextRun): boolean =>
    small.size < big.size / 2 &&
    small.left < big.right &&
    big.left < small.right &&
    small.baseline < big.baseline - big.size * 0.1 &&
    small.baseline > big.baseline - big.size * 0.7 &&
    Math.min(small.right, big.right) - Math.max(small.left, big.left) > big.size;
  return pieces.filter((piece) => {
    const slant = Math.abs((piece.angle ?? 0) - angle) % 90;
    const isSlanted = slant > 10 && slant < 80 && piece.size > size * 1.4;
    return isSlanted || (piece.size > size * WATERMARK_SIZE && pieces.some((other) => covers(piece, other)));
  });
}

/**
 * Evenly rising numbers beside all other text. A table's first column looks the same, but never numbers the second half
 * of a sentence, or only each fifth line.
 */
export function findLineNumbers(pieces: readonly TextRun[]): TextRun[] {
  const isNumber = ({ text }: TextRun): boolean => /^\d{1,5}$/.test(text.trim());
  const candidates = pieces.filter(isNumber);
  if (candidates.length < FEWEST_LINE_NUMBERS) return [];
  const [top, bottom] = [Math.min, Math.max].map((pick) =>
    candidates.reduce((a, b) => pick(a, b.baseline), candidates[0]?.baseline ?? 0),
  );
  const words = pieces.filter(
    (piece) => !isNumber(piece) && piece.baseline >= Number(top) - 1 && piece.baseline <= Number(bottom) + 1,
  );
  const body = words.filter(({ text }) => text.length > 12);
  const edge = body.reduce((least, { left }) => Math.min(least, left), Infinity);
  const numbers = candidates.filter(({ right }) => right < edge).sort((a, b) => a.baseline - b.baseline);
  const steps = numbers.slice(1).map(({ text }, at) => Number(text) - Number(numbers[at]?.text));
  const [step = 0] = steps;
  if (numbers.length < FEWEST_LINE_NUMBERS || step < 1 || steps.some((other) => other !== step)) return [];

  const lines = numbers.map((number) => words.filter((word) => isLevel(number, word)).sort((a, b) => a.left - b.left));
  const numbersHalf = lines.some(
    ([first], at) => /^\p{Ll}/u.test(first?.text ?? '') && (lines[at - 1]?.[0]?.text.length ?? 0) > 30,
  );
  const skipsEvenly =
    step > 1 && new Set(words.map(({ baseline }) => Math.round(baseline))).size > steps.length * step * 0.6;
  return numbersHalf || skipsEvenly ? numbers : [];
}
