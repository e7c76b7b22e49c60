import type { Language } from '../../contract/languages.js';
import type { DueItem, DueList } from '../../contract/work/due.js';
import type { People } from '../accounts/read-people.js';
import { defineHook } from '../platform/hooks.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';

export interface DueRequest {
  tx: TenantReader;
  people: Pick<People, 'named'>;
  language: Language;
  /** The last day to look at. */
  until: string;
  ownerId?: string;
  wants(source: DueItem['source']): boolean;
  limit: number;
}

/** A feature with things that fall due gives the earliest `limit` of those that the caller may see, and counts them all. */
export const dueItems = defineHook<DueRequest, DueList | undefined>();
