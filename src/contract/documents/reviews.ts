import { z } from 'zod';
import { analysisSchema } from './analysis.js';

/** A review as it is kept in the chat. */
export const storedReviewSchema = z.object({
  id: z.string(),
  documentName: z.string(),
  standardName: z.string(),
  analysis: analysisSchema,
  timestamp: z.string(),
});
export type StoredReview = z.infer<typeof storedReviewSchema>;

/** GET this for the standalone HTML report; it arrives as a download named after the document. */
export function reportPath(reviewId: string): string {
  return `/api/document-review/${reviewId}/report`;
}
