import type { Analysis } from '../../src/contract/documents/analysis.js';
import { parseDocument } from '../../src/engine/documents/parse-document.js';
import type { Engine } from '../../src/engine/engine.js';
import { type ReviewRequest, reviewDocument } from '../../src/engine/review/review-document.js';

export async function reviewText(
  engine: Engine,
  text: string,
  request: Partial<ReviewRequest> = {},
): Promise<Analysis> {
  const document = await parseDocument(Buffer.from(text), 'policy.txt', {});
  return reviewDocument(engine, { document, standard: 'iso-27001', objective: 'all', language: 'en', ...request });
}
