import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Encoding, Tokenizer as Library } from 'tokenizers';
import { createPieceSplitter, type Vocabulary } from './split-into-pieces.js';

/** Never truncates, and puts the model's marks at both ends. Its offsets count code points, not UTF-16 units. */
export interface Tokenizer {
  encode(text: string): Promise<Pick<Encoding, 'getIds' | 'getOffsets'>>;
}

interface TokenizerFile {
  model: { type: string; unk_id: number; vocab: Vocabulary };
  added_tokens: { id: number }[];
}

/** With no added tokens, "[SEP]" in a user's text is text. */
const open = (file: object): Library =>
  Library.fromString(JSON.stringify({ ...file, added_tokens: [], truncation: null, padding: null }));

/**
 * The library keeps a Unigram vocabulary in a trie that takes 330 MB, and we need three. So it only normalises, finds
 * words and tracks offsets, with a vocabulary of single characters, and the characters are joined into pieces here.
 */
function openUnigram({ model, ...file }: TokenizerFile): Tokenizer {
  const marks = new Set(file.added_tokens.map(({ id }) => id));
  const splitter = createPieceSplitter(model.vocab, model.unk_id, marks);
  const characters = ['<unk>', ...splitter.characters].map((character, at) => [character, at === 0 ? -1e9 : 0]);
  const library = open({ ...file, model: { type: 'Unigram', unk_id: 0, vocab: characters } });
  return {
    async encode(text) {
      const spelt = await library.encode(text);
      const [letters, words, speltIds] = [spelt.getTokens(), spelt.getWordIds(), spelt.getIds()];
      const last = letters.length - 1;
      const ids = speltIds.slice(0, 1);
      const ends = [1];
      for (let from = 1, to = 2; from < last; to++) {
        if (to < last && words[to] === words[from]) continue;
        for (const { id, end } of splitter.split(letters.slice(from, to))) {
          ids.push(id);
          ends.push(from + end);
        }
        from = to;
      }
      return {
        getIds: () => [...ids, ...speltIds.slice(last)],
        getOffsets() {
          const offsets = spelt.getOffsets();
          return [...ends, last + 1].map((end, at) => [
            offsets[ends[at - 1] ?? 0]?.[0] ?? 0,
            offsets[end - 1]?.[1] ?? 0,
          ]);
        },
      };
    },
  };
}

export function loadTokenizer(folder: string): Tokenizer {
  const file: TokenizerFile = JSON.parse(readFileSync(join(folder, 'tokenizer.json'), 'utf8'));
  return file.model.type === 'Unigram' ? openUnigram(file) : open(file);
}
