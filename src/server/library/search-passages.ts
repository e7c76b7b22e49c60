import type { DocumentPassage } from '../../contract/chat/answer.js';
import { wordsOf } from '../../engine/documents/passages/passage-words.js';
import { searchDocuments } from '../../engine/library/search-documents.js';
import { redactForStorage } from '../../engine/privacy/redact-for-storage.js';
import { detectLanguage } from '../../engine/text/detect-language.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import type { Platform } from '../platform/platform.js';
import { readTenant } from '../platform/tenants/tenant-transaction.js';
import { quotableVersions, searchableDocuments } from './searchable-documents.js';

/** The nearest passages of the current versions, by words and meaning. No judge has read them. */
export async function searchPassages(
  platform: Platform,
  scope: Scope,
  { text, limit }: { text: string; limit: number },
): Promise<DocumentPassage[]> {
  assertCan(scope, 'document.read');
  const documents = await searchableDocuments(platform, scope, await readTenant(platform, scope, quotableVersions));
  const query = { text, topic: text, language: detectLanguage(text) ?? 'en' };
  const hits = await searchDocuments(platform.engine.models, documents, query, limit);
  return hits.map(({ document, passage }) => ({
    documentId: document.id,
    documentName: document.name,
    page: passage.page,
    heading: passage.heading,
    text: redactForStorage(wordsOf(document.text, passage)),
  }));
}
