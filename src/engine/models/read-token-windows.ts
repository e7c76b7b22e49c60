import type { Encoder } from './load-encoder.js';
import { ENCODER, MODEL_SOURCES } from './model-manifest.js';

export interface TokenWindow {
  /** UTF-16 offsets of each token. */
  offsets: [start: number, end: number][];
  /** `TAGGER_COLUMNS` values for each token. */
  features: Float32Array;
  /** The tokens that this window answers for; the others are context that it shares with its neighbours. */
  core: [from: number, to: number];
}

const CORE_TOKENS = 150;
const MARGIN_TOKENS = 20;
const STATE_COLUMNS = ENCODER.width * (MODEL_SOURCES.multilingual.featureLayers?.length ?? 0);

/** What the tokenizer loses, or `forTokenizer` removes: line breaks and case. */
const SHAPES: ((text: string, start: number, end: number) => boolean)[] = [
  (text, start) => start === 0 || /[\n\t] *$/.test(text.slice(Math.max(0, start - 8), start)),
  (text, _, end) => end === text.length || /^ *[\r\n\t]/.test(text.slice(end, end + 8)),
  (text, start) => /\p{Lu}/u.test(text.charAt(start)),
  (text, start, end) => /\p{Lu}{2}/u.test(text.slice(Math.max(0, start - 1), end + 1)),
  (text, start) => /\p{L}{2}/u.test(text.slice(Math.max(0, start - 1), start + 1)),
  (text, start, end) => /\d/.test(text.slice(start, end)),
];
export const TAGGER_COLUMNS = STATE_COLUMNS + SHAPES.length;

/** Keeps the length. Capitals shatter a name into letters, and the tokenizer counts a surrogate pair as one. */
function forTokenizer(text: string): string {
  return text
    .replace(/[\ud840-\ud8bf][\udc00-\udfff]/g, '某某')
    .replace(/\p{Cc}/gu, ' ')
    .replace(/[\ud800-\udfff]/g, ' ')
    .replace(/\p{Lu}{4,}/gu, (word) => {
      const titled = word.charAt(0) + word.slice(1).toLowerCase();
      return titled.length === word.length ? titled : word;
    });
}

/** The tagger's input, for training and for use alike, in overlapping windows that cover the whole text. */
export async function* readTokenWindows(encoder: Encoder, text: string): AsyncGenerator<TokenWindow> {
  const encoding = await encoder.tokenizer.encode(forTokenizer(text));
  const [opening = 0, ...ids] = encoding.getIds();
  const closing = ids.pop() ?? 0;
  const allOffsets = encoding
    .getOffsets()
    .slice(1, -1)
    .map(([start = 0, end = 0]): [number, number] => [end - text.slice(start, end).trimStart().length, end]);

  const size = Math.ceil(ids.length / Math.ceil(ids.length / CORE_TOKENS));
  for (let at = 0; at < ids.length; at += size) {
    const from = Math.max(0, at - MARGIN_TOKENS);
    const to = at + size + MARGIN_TOKENS;
    const offsets = allOffsets.slice(from, to);
    const states = await encoder.features([opening, ...ids.slice(from, to), closing]);
    const features = new Float32Array(offsets.length * TAGGER_COLUMNS);
    offsets.forEach(([start, end], token) => {
      const row = token * TAGGER_COLUMNS;
      features.set(states.subarray((token + 1) * STATE_COLUMNS, (token + 2) * STATE_COLUMNS), row);
      features.set(
        SHAPES.map((has) => Number(has(text, start, end))),
        row + STATE_COLUMNS,
      );
    });
    yield { offsets, features, core: [at - from, Math.min(at + size, ids.length) - from] };
  }
}
