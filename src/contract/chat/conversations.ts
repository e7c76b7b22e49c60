import { z } from 'zod';

export const TITLE_CHARACTERS = 50;
/** A title that a person types is kept whole, or refused. */
export const MAX_TYPED_TITLE_CHARACTERS = 200;

let segmenter: Intl.Segmenter | undefined;

/** Cuts on whole characters, so that an emoji or an accented letter is never split. */
export function titleFrom(text: string, length: number = TITLE_CHARACTERS): string {
  const characters: string[] = [];
  segmenter ??= new Intl.Segmenter();
  for (const { segment } of segmenter.segment(text.trim().replace(/\s+/g, ' '))) {
    if (characters.length === length) return `${characters.join('')}...`;
    characters.push(segment);
  }
  return characters.join('');
}

/** The reply of POST /api/conversations, and an item of GET /api/conversations (most recent first). */
export const conversationSchema = z.object({ id: z.string(), title: z.string(), updatedAt: z.string() });
export type Conversation = z.infer<typeof conversationSchema>;

export const newConversationSchema = z.object({ title: z.string().trim().min(1, 'is empty').max(1000) });

/** Lists are paged from the newest backwards: `before` is the id of the oldest item already seen. */
export const pageQuerySchema = z.object({
  limit: z.coerce.number().int().min(1).max(500).default(200),
  before: z.uuid().optional(),
});
export type ConversationPageQuery = z.output<typeof pageQuerySchema>;

export const successSchema = z.object({ success: z.literal(true) });
