import type { HandedLink } from '../../../contract/accounts/me.js';
import { translator } from '../../../engine/text/translator.js';
import type { Store } from '../../platform/store.js';
import type { AccountRecord } from '../find-account.js';
import { namePeople } from '../remembered-people.js';

export async function handedLinkOf(
  store: Store,
  { linkHeldBy, linkUsedAt }: AccountRecord,
): Promise<HandedLink | undefined> {
  if (!linkHeldBy || !linkUsedAt) return undefined;
  return { holder: (await namePeople(store, [linkHeldBy])).get(linkHeldBy) ?? null, usedAt: linkUsedAt.toISOString() };
}

/** How a record names whoever acts with this account, and who else may have been the one. */
export async function signatureOf(store: Store, account: AccountRecord): Promise<string> {
  const person = `${account.name} (${account.email})`;
  const link = await handedLinkOf(store, account);
  if (!link) return person;
  const values = { person, holder: link.holder ?? account.linkHeldBy, date: link.usedAt.slice(0, 10) };
  return translator(account.language ?? 'en', 'account-mail')('handedLink', values);
}
