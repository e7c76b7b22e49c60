import type { Models, TaggedToken } from '../models/models.js';
import { decodeTags } from './decode-tags.js';
import type { PersonalSpan } from './span.js';
import { spellIdentifiers } from './spell-identifiers.js';

/** A long text goes to the worker in slices, so that a question never waits behind a whole document. */
const SLICE_CHARACTERS = 2400;
const CONTEXT_CHARACTERS = 100;

async function tagWhole(models: Models, text: string, signal?: AbortSignal): Promise<TaggedToken[]> {
  const tokens: TaggedToken[] = [];
  for (let at = 0; at < text.length; at += SLICE_CHARACTERS) {
    signal?.throwIfAborted();
    const from = Math.max(0, at - CONTEXT_CHARACTERS);
    const slice = text.slice(from, at + SLICE_CHARACTERS + CONTEXT_CHARACTERS);
    if (!/(\p{L})(?!\1)\p{L}/u.test(slice)) continue;
    for (const token of await models.tag(slice)) {
      const [start, end] = [token.start + from, token.end + from];
      if (start >= at && start < at + SLICE_CHARACTERS) tokens.push({ ...token, start, end });
    }
  }
  return tokens;
}

/** Names and street addresses, from the tagger. */
export async function findNames(models: Models, text: string, signal?: AbortSignal): Promise<PersonalSpan[]> {
  const spelt = spellIdentifiers(text);
  return decodeTags(spelt.text, await tagWhole(models, spelt.text, signal)).map(spelt.locate);
}
