import type { EncodedDocument } from '../evidence/encode-document.js';
import { type Evidence, gatherEvidence } from '../evidence/gather-evidence.js';
import { type ReadOptions, readProposals } from '../evidence/read-proposals.js';
import type { Reviewable } from '../evidence/reviewable.js';
import type { Models } from '../models/models.js';
import { detectKind } from './detect-kind.js';
import { discountMentions } from './passing-mentions.js';

/** The quotes that bear on each element of a catalogue, in one document of a library. */
export async function findEvidence(
  models: Models,
  document: EncodedDocument,
  catalogue: Reviewable,
  options?: ReadOptions,
): Promise<Evidence> {
  const pairs = await readProposals(models, document, catalogue, options);
  const kind = detectKind(catalogue, document, gatherEvidence(document.text, catalogue, pairs));
  return gatherEvidence(document.text, catalogue, discountMentions(catalogue, document, pairs, kind));
}
