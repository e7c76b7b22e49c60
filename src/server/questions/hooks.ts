import type { Language } from '../../contract/languages.js';
import type { Results, WorkList, WorkListName } from '../../engine/answer/own-work.js';
import { defineHook } from '../platform/hooks.js';
import type { Platform } from '../platform/platform.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';

/** `tx.scope` is the asker's. A listener asks `can`, and gives nothing that they may not see. */
interface Asking {
  platform: Platform;
  tx: TenantReader;
  language: Language;
}

/** A member asks about an assessment: of one of these frameworks, or of any if there are none. */
export const assessmentAsked = defineHook<Asking & { frameworks: readonly string[] }, Results | undefined>();

/**
 * A member asks about a list. Where several listeners give one, as they may for `due`, the lists are merged. What a
 * listener gives stays in the asker's chat, so it names no member: erasing one could not take the name back.
 */
export const workListAsked = defineHook<Asking & { name: WorkListName }, WorkList | undefined>();
