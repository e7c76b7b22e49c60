import { eq } from 'drizzle-orm';
import { LANGUAGES } from '../../contract/languages.js';
import type { Store } from '../platform/store.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import type { AccountRecord } from './find-account.js';
import { members } from './tables.js';

/** Keeps the language of the member's interface, for mail that is written when they are away. */
export async function rememberLanguage(
  store: Store,
  accepted: string | undefined,
  account: AccountRecord,
): Promise<void> {
  // The page sends exactly one of our tags. A list such as "en-US,en;q=0.9" is the browser's, and no choice of theirs.
  const language = LANGUAGES.find((tag) => tag === accepted);
  if (!language || language === account.language) return;
  await acrossTenants(store, 'accounts', (db) =>
    db.update(members).set({ language }).where(eq(members.id, account.id)),
  );
}
