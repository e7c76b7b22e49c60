// `\b` knows only ASCII, and would find a word in the last letter of "dirección". Chinese leaves no space before one.
const WORD_START = String.raw`(?<![\p{Script=Latin}\p{M}\d_])`;
const ABBREVIATION = new RegExp(
  String.raw`${WORD_START}(?:arts?|no|para|cf|e\.g|i\.e|etc|vs|abs|nr|mr|mrs|ms|dr|u\.s|z\.\s?b)\.$`,
  'iu',
);
/** "É. Roux" and "lit. f.", but not the Portuguese "é." or the end of "the controller's." */
const INITIAL = new RegExp(String.raw`${WORD_START}(?:\p{Lu}|(?<!\p{L}['’])[a-z])\.$`, 'u');

/** Splits prose into sentences, without breaking "Art. 33 GDPR" as `Intl.Segmenter` does. */
export function splitStatements(text: string): string[] {
  const sentences: string[] = [];
  let open = false;
  for (const piece of text.split(/(?<=[.!?؟][*"”)]{0,3}\s)(?=[^\p{Ll}\d([])|(?<=[。！？])/u)) {
    sentences.push(open ? `${sentences.pop()}${piece}` : piece);
    open = [ABBREVIATION, INITIAL].some((ending) => ending.test(piece.trimEnd()));
  }
  return sentences.map((sentence) => sentence.trim()).filter(Boolean);
}
