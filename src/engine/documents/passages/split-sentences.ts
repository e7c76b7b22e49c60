import type { Span } from '../../text/span.js';

const BOUNDARY = /[.!?؟]["'”’»)]?\s+(?!\p{Ll})|[。！？]/gu;
const ABBREVIATION =
  /(?:^|[\s(.])(?:\p{L}|art|arts|no|nr|abs|lit|sec|inc|ltd|co|corp|dr|mr|mrs|ms|st|vs|bzw|ggf|gem|cf)\.$/iu;
/** Past this a vector blurs, and a quote is too long to check at a glance. */
const LONGEST = 420;

function trim(text: string, { start, end }: Span): Span {
  const part = text.slice(start, end);
  return { start: end - part.trimStart().length, end: start + part.trimEnd().length };
}

function cutLong(text: string, span: Span): Span[] {
  const pieces: Span[] = [];
  let { start } = span;
  while (span.end - start > LONGEST) {
    const half = start + LONGEST / 2;
    const window = text.slice(half, Math.min(start + LONGEST, span.end - LONGEST / 4));
    const joints = [/[;；؛][^;；؛]*$/u, /[,，،][^,，،]*$/u, /\s\S*$/u].map((joint) => window.search(joint));
    const joint = joints.find((at) => at >= 0);
    let end = joint === undefined ? half + window.length : half + joint + 1;
    if (/[\udc00-\udfff]/.test(text.charAt(end))) end += 1;
    pieces.push({ start, end });
    start = end;
  }
  return [...pieces, { start, end: span.end }];
}

/**
 * `Intl.Segmenter` breaks at every wrapped line and in "Art. 33 GDPR", and sets no longest sentence. The judge was also
 * trained on passages cut here.
 */
export function splitSentences(text: string, block: Span): Span[] {
  const sentences: Span[] = [];
  let { start } = block;
  for (const match of text.slice(block.start, block.end).matchAll(BOUNDARY)) {
    const stop = block.start + match.index + 1;
    if (ABBREVIATION.test(text.slice(Math.max(start, stop - 6), stop))) continue;
    const end = block.start + match.index + match[0].length;
    sentences.push({ start, end });
    start = end;
  }
  return [...sentences, { start, end: block.end }]
    .flatMap((sentence) => cutLong(text, sentence))
    .map((sentence) => trim(text, sentence))
    .filter((sentence) => sentence.end > sentence.start);
}
