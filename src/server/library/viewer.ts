import type { Language } from '../../contract/languages.js';
import { type People, readPeople } from '../accounts/read-people.js';
import type { Scope } from '../platform/access/authorize.js';
import type { Store } from '../platform/store.js';

/** What a reply needs to be put into words for whoever asked. */
export interface LibraryViewer {
  people: People;
  language: Language;
}

/** Opens a transaction of its own. */
export async function readViewer(store: Store, scope: Scope, language: Language): Promise<LibraryViewer> {
  return { people: await readPeople(store, scope), language };
}
