import type { Library } from '../../contract/documents/library.js';
import type { Language } from '../../contract/languages.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import type { Store } from '../platform/store.js';
import { readTenant } from '../platform/tenants/tenant-transaction.js';
import { listDocuments } from './list-documents.js';
import { readViewer } from './viewer.js';

export async function readLibrary(store: Store, scope: Scope, { language }: { language: Language }): Promise<Library> {
  assertCan(scope, 'document.read');
  const viewer = await readViewer(store, scope, language);
  return { documents: await readTenant(store, scope, (tx) => listDocuments(tx, viewer)), people: viewer.people.owners };
}
