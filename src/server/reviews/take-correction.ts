import { eq } from 'drizzle-orm';
import { reviews } from '../chat/tables.js';
import { ApiError } from '../platform/api-error.js';
import type { TenantReader, TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { findReview } from './find-review.js';

export const FREE_CORRECTIONS = 4;

/** Checked before the slow work, and again when its result is stored, so that a failure uses no correction. */
export async function findCorrectable(tx: TenantReader, reviewId: string, fileDigest: string) {
  const { id, timestamp: _, ...earlier } = await findReview(tx, reviewId);
  if (earlier.fileDigest !== fileDigest) {
    throw new ApiError('invalid_request', 'notTheReviewedFile');
  }
  if (earlier.corrections === 0) throw new ApiError('conflict', 'noCorrectionLeft');
  return { id, earlier };
}

/** Uses one of a review's free corrections, and returns how many the new review inherits. */
export async function takeCorrection(tx: TenantWriter, reviewId: string, fileDigest: string): Promise<number> {
  const { id, earlier } = await findCorrectable(tx, reviewId, fileDigest);
  // The two reviews share what is left, so that a chain of corrections cannot go on for ever.
  const inherited = Math.ceil((earlier.corrections - 1) / 2);
  const body = tx.seal(reviews.body, id, { ...earlier, corrections: earlier.corrections - 1 - inherited });
  await tx.db.update(reviews).set({ body }).where(eq(reviews.id, id));
  return inherited;
}
