import type { DocumentPassage } from '../../contract/answer.js';
import type { Models } from '../models/models.js';
import { redactForStorage } from '../privacy/redact-for-storage.js';
import type { DocumentQuery, Hit } from './search-documents.js';

const RESULTS = 5;
/** A further passage must be nearly as good as the best. */
const NEAR = 0.22;
/** The English model's cosines lie close together. */
const RERANK_WEIGHT = 4;
const LONGEST_LEAD = 200;

/** A list item is quoted with its lead-in, without which "sharing a password" would lose its "never". */
function wordsOf({ document, passage: { start, end, lead } }: Hit): string {
  const opening = lead && `${lead.length > LONGEST_LEAD ? '…' : ''}${[...lead].slice(-LONGEST_LEAD).join('')} … `;
  return (opening ?? '') + document.text.slice(start, end);
}

/** The stored vectors find sentences like the question. The English model knows which of them answer it. */
async function rerank(models: Models, hits: Hit[], { text, language }: DocumentQuery): Promise<Hit[]> {
  const isEnglish = language === 'en' && hits.every(({ passage }) => passage.language === 'en');
  if (hits.length < 2 || !isEnglish) return hits;
  const texts = hits.map((hit) => `${hit.passage.heading ?? ''}: ${wordsOf(hit)}`);
  const [asked] = await models.embed('english', [text], { role: 'query' });
  const vectors = await models.embed('english', texts, { role: 'passage' });
  const cosineAt = (at: number): number =>
    vectors[at]?.reduce((sum, value, i) => sum + value * (asked?.[i] ?? 0), 0) ?? 0;
  return hits
    .map((hit, at) => ({ ...hit, score: hit.score + RERANK_WEIGHT * cosineAt(at) }))
    .sort((a, b) => b.score - a.score);
}

/** The few hits worth quoting, the best first. */
export async function choosePassages(models: Models, hits: Hit[], query: DocumentQuery): Promise<DocumentPassage[]> {
  const ranked = await rerank(models, hits, query);
  const quoted = ranked
    .filter(({ score }) => score >= (ranked[0]?.score ?? 0) - NEAR)
    .map((hit) => ({
      documentId: hit.document.id,
      documentName: hit.document.name,
      page: hit.passage.page,
      text: redactForStorage(wordsOf(hit)).replace(/\s+/g, ' '),
    }));
  return quoted.filter(({ text }, at) => quoted.findIndex((other) => other.text === text) === at).slice(0, RESULTS);
}
