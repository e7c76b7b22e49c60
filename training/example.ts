import type { TAGGER_CLASSES } from '../src/engine/models/load-tagger.js';

/** A piece of an example. `IGNORE` is left out of the loss, for what may go either way, such as a postcode. */
export interface Piece {
  text: string;
  label: (typeof TAGGER_CLASSES)[number] | 'IGNORE';
}
export type Example = Piece[];

export const plain = (text: string): Piece => ({ text, label: 'NONE' });
