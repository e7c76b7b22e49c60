const RIGHT_TO_LEFT = /(?=\p{L})[\p{Script=Arabic}\p{Script=Hebrew}]/u;
const MIRRORED: Record<string, string> = { '(': ')', ')': '(', '[': ']', ']': '[', '«': '»', '»': '«' };

export function hasRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

/**
 * Turns the glyphs of a line, listed from left to right, into reading order. It moves whole glyphs, since the two
 * letters of a ligature such as lam-alef are already in reading order.
 */
export function orderRightToLeft(glyphs: string[], pageIsRightToLeft: boolean): string {
  const classOf = (glyph: string): string => {
    if (hasRightToLeft(glyph)) return 'R';
    if (/\p{L}/u.test(glyph)) return 'L';
    if (/\p{Nd}/u.test(glyph)) return 'N';
    return /^[.,:/%-]$/.test(glyph) ? '.' : glyph === '(' || glyph === ')' ? glyph : ' ';
  };
  const classes = glyphs.map(classOf).join('');
  if (!pageIsRightToLeft && classes.includes('L')) {
    return replaceRuns(glyphs, classes, /R(?:[^L]*R)?/g, (run) => [orderRightToLeft(run, true)]).join('');
  }
  // A run of Latin words keeps its order, with the numbers after it; so does each number by itself.
  const leftToRight = /L(?:[^R]*[LN])?(?:(?<=[LN)] ?\([LN]{1,12})\))?|N(?:\.?N)*/g;
  const units = replaceRuns(glyphs, classes, leftToRight, (run) => [run.join('')]).reverse();

  // Programs disagree on whether a mirrored bracket stands for its shape or its meaning; the first one tells.
  const brackets = units.filter((unit) => unit === '(' || unit === ')');
  const mirrored = brackets[0] === ')' && brackets.at(-1) === '(';
  return units.map((unit) => (mirrored && MIRRORED[unit]) || unit).join('');
}

function replaceRuns(glyphs: string[], classes: string, runs: RegExp, replace: (run: string[]) => string[]): string[] {
  const result: string[] = [];
  let done = 0;
  for (const { 0: run, index } of classes.matchAll(runs)) {
    result.push(...glyphs.slice(done, index), ...replace(glyphs.slice(index, index + run.length)));
    done = index + run.length;
  }
  return [...result, ...glyphs.slice(done)];
}
