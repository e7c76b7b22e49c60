const WORD = /\p{L}+(?:-\p{L}+)*/gu;
const BROKEN_WORD = /(\p{L}{2,40})([-\u2010])$/u;
const UNSPACED = /[\p{Script=Han}\u3000-\u303F\uFF00-\uFFEF]/u;
/** Endings that are never the second half of a compound. */
const SUFFIX =
  /^(?:[ts]ions?|ments?|ings?|ity|ities|ness|ance|ence|ly|ed|tive|ción|ciones|ção|ções|mente|ung|ungen|keit|heit|lich)$/;

/**
 * Returns a function that joins a line to the text before it. A hyphen at the break is either the typesetter's
 * ("infor-mation") or the author's ("third-party"), and the rest of the document is the best witness of which.
 */
export function lineJoiner(lines: string[]): (text: string, next: string) => string {
  const words = new Set<string>();
  const breaks: string[] = [];
  lines.forEach((line, position) => {
    const head = lines[position - 1]?.slice(-41).match(BROKEN_WORD)?.[1];
    const whole = line.toLowerCase().match(WORD) ?? [];
    if (head) breaks.push(head.toLowerCase() + whole.shift());
    if (BROKEN_WORD.test(line.slice(-41))) whole.pop();
    for (const word of whole) words.add(word);
  });
  const hyphenates = breaks.filter((word) => words.has(word)).length > breaks.length / 10;

  return (text, next) => {
    if (UNSPACED.test(text.slice(-1)) && UNSPACED.test(next.charAt(0))) return text + next;
    const [, half, hyphen] = text.slice(-41).match(BROKEN_WORD) ?? [];
    if (!half) return /\S[-/]$/.test(text.slice(-2)) ? text + next : `${text} ${next}`;
    const [head, tail] = [half.toLowerCase(), next.match(/^\p{Ll}+/u)?.[0]];
    if (tail && /^(?:and|or|und|oder)$/.test(tail) && !words.has(head + tail)) return `${text} ${next}`;
    if (!tail || words.has(`${head}-${tail}`)) return text + next;
    const isCompound = words.has(head) && words.has(tail);
    const typeset = hyphen !== '-' || words.has(head + tail) || SUFFIX.test(tail) || (hyphenates && !isCompound);
    return (typeset ? text.slice(0, -1) : text) + next;
  };
}
