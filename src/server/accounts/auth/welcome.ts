import type { SignedIn } from '../../../contract/accounts/accounts.js';
import { identifyVisitor, VISITOR_COOKIE } from '../../platform/access/identify-visitor.js';
import type { Platform } from '../../platform/platform.js';
import type { AccountRecord } from '../find-account.js';
import { chatsChangeHands } from '../hooks.js';
import { presentUser } from '../present-user.js';
import type { Http } from './exchange-with.js';

/** Ends every sign-in: the chats that this browser began as a visitor become the account's, unless it can only read. */
export async function welcome(platform: Platform, { request, reply }: Http, account: AccountRecord): Promise<SignedIn> {
  if (request.cookies[VISITOR_COOKIE] && !account.roles.includes('auditor')) {
    const { tenantId } = await identifyVisitor(platform, request, reply);
    await chatsChangeHands
      .call(platform, { store: platform, tenantId, account })
      .catch((err) => request.log.warn({ err }, "A visitor's chats were not moved"));
  }
  return { user: presentUser(platform, account) };
}
