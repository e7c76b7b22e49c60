import type { NormalisedText } from './normalise-text.js';

const RUN = /[^\s"'<>,;()[\]{}]{4,300}/g;
const IS_IDENTIFIER =
  /\p{L}_+\p{L}|\p{L}\.(?:pdf|docx?|xlsx?|pptx?|csv|txt|jpe?g|png|tiff?|zip|eml|msg|od[ts]|heic)\b|[\\/].*[\\/]/iu;
const JOINT = /[_+.\\/=-](?=[\p{L}\p{N}_])|(?<=\p{Ll})(?=\p{Lu}\p{Ll})|(?<=\p{L}{3})(?=\d)/gu;

/** Writes file names, paths and addresses of pages as words, in which the tagger can see a name: `CV_AnaSilva.pdf`. */
export function spellIdentifiers(original: string): NormalisedText {
  const inserted: number[] = [];
  const text = original.replace(RUN, (run: string, index: number) => {
    if (run.includes('@') || !IS_IDENTIFIER.test(run)) return run;
    return run.replace(JOINT, (joint: string, at: number) => {
      if (!joint) inserted.push(index + at + inserted.length);
      return joint === '/' || joint === '\\' ? '/' : ' ';
    });
  });
  function back(at: number): number {
    let [low, high] = [0, inserted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((inserted[middle] as number) < at) low = middle + 1;
      else high = middle;
    }
    return at - low;
  }
  return { text, locate: ({ start, end, type }) => ({ start: back(start), end: back(end), type }) };
}
