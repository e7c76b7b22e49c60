import type { StoredReview } from '../../contract/documents/reviews.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { type ReviewBody, type ReviewRow, reviews } from './tables.js';

export function presentReview(tx: TenantReader, { id, body, createdAt }: ReviewRow): StoredReview & ReviewBody {
  return { ...tx.unseal(reviews.body, id, body), id, timestamp: createdAt.toISOString() };
}
