/** Each piece with the logarithm of its chance. Its position is its id. */
export type Vocabulary = [piece: string, score: number][];

export interface PieceSplitter {
  /** Every character that occurs in a piece. */
  characters: Set<string>;
  /** The likeliest pieces that spell a word, each with the position after its last letter. */
  split(letters: readonly string[]): { id: number; end: number }[];
}

/** SentencePiece's own: how much less likely than the rarest piece an unknown character is. */
const UNKNOWN_PENALTY = 10;

/** The Unigram model of SentencePiece. No text is ever split into one of the `marks`. */
export function createPieceSplitter(vocabulary: Vocabulary, unknown: number, marks: Set<number>): PieceSplitter {
  const ids = new Map<string, number>();
  const characters = new Set<string>();
  const scores = new Float64Array(vocabulary.length);
  let [longest, least] = [0, 0];
  for (const [id, [piece, score]] of vocabulary.entries()) {
    if (marks.has(id)) continue;
    ids.set(piece, id);
    scores[id] = score;
    for (const character of piece) characters.add(character);
    longest = Math.max(longest, piece.length);
    least = Math.min(least, score);
  }
  scores[unknown] = least - UNKNOWN_PENALTY;

  function split(letters: readonly string[]): ReturnType<PieceSplitter['split']> {
    /** For each position, the last piece of the likeliest way to reach it. */
    const best = [{ score: 0, start: 0, id: unknown }];
    for (let start = 0; start < letters.length; start++) {
      let piece = '';
      for (let end = start + 1; end <= letters.length && piece.length < longest; end++) {
        piece += letters[end - 1];
        const id = ids.get(piece) ?? (end === start + 1 ? unknown : undefined);
        if (id === undefined) continue;
        const score = (best[start]?.score ?? 0) + (scores[id] ?? 0);
        if (score > (best[end]?.score ?? -Infinity)) best[end] = { score, start, id };
      }
    }
    const pieces: ReturnType<PieceSplitter['split']> = [];
    for (let end = letters.length; end > 0; end = best[end]?.start ?? 0) {
      const id = best[end]?.id ?? unknown;
      if (id !== unknown || pieces.at(-1)?.id !== unknown) pieces.push({ id, end });
    }
    return pieces.reverse();
  }

  return { characters, split };
}
