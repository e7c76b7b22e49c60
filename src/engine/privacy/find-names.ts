import pMap from 'p-map';
import type { Models, TaggedToken } from '../models/models.js';
import { decodeTags } from './decode-tags.js';
import type { PersonalSpan } from './span.js';
import { spellIdentifiers } from './spell-identifiers.js';

/** A long text goes to the worker in slices, so that a question never waits behind a whole document. */
const SLICE_CHARACTERS = 2400;
const CONTEXT_CHARACTERS = 100;
/** So that neither of the models' two threads waits for the next slice. */
const SLICES_AT_ONCE = 2;

async function tagWhole(models: Models, text: string, signal?: AbortSignal): Promise<TaggedToken[]> {
  async function tagSlice(at: number): Promise<TaggedToken[]> {
    signal?.throwIfAborted();
    const from = Math.max(0, at - CONTEXT_CHARACTERS);
    const slice = text.slice(from, at + SLICE_CHARACTERS + CONTEXT_CHARACTERS);
    if (!/(\p{L})(?!\1)\p{L}/u.test(slice)) return [];
    return (await models.tag(slice))
      .map((token) => ({ ...token, start: token.start + from, end: token.end + from }))
      .filter(({ start }) => start >= at && start < at + SLICE_CHARACTERS);
  }
  const starts = Array.from({ length: Math.ceil(text.length / SLICE_CHARACTERS) }, (_, at) => at * SLICE_CHARACTERS);
  return (await pMap(starts, tagSlice, { concurrency: SLICES_AT_ONCE })).flat();
}

/** Names and street addresses, from the tagger. */
export async function findNames(models: Models, text: string, signal?: AbortSignal): Promise<PersonalSpan[]> {
  const spelt = spellIdentifiers(text);
  return decodeTags(spelt.text, await tagWhole(models, spelt.text, signal)).map(spelt.locate);
}
