const ABBREVIATIONS = /\b(?:arts?|no|para|cf|e\.g|i\.e|etc|vs|abs|nr|mr|mrs|ms|dr|u\.s|z\.\s?b|[A-Z])\.$/i;

/** Splits prose into sentences, without breaking "Art. 33 GDPR" as `Intl.Segmenter` does. */
export function splitStatements(text: string): string[] {
  const sentences: string[] = [];
  let open = false;
  for (const piece of text.split(/(?<=[.!?؟][*"”)]{0,3}\s)(?=[^\p{Ll}\d([])|(?<=[。！？])/u)) {
    sentences.push(open ? `${sentences.pop()}${piece}` : piece);
    open = ABBREVIATIONS.test(piece.trimEnd());
  }
  return sentences.map((sentence) => sentence.trim()).filter(Boolean);
}
