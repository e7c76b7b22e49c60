import { foldText } from '../../engine/text/fold-text.js';

/** What two questions share if they have the same words in the same order. Nothing looser will do: one "not" makes it another question. */
export function wordingOf(question: string): string {
  return (foldText(question).match(/\p{Script=Han}|[\p{L}\p{N}]+|\p{S}/gu) ?? []).join(' ');
}
