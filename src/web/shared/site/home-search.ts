export const NEW_CHAT = 'new';

/** The query of `/`. */
export interface HomeSearch {
  /** Opens the chat panel: `NEW_CHAT`, or a conversation's id. */
  chat?: string;
  /** Opens it with the review card showing. */
  review?: boolean;
  /** The panel alone, filling the window. */
  embed?: boolean;
  instance?: string;
  department?: string;
}

const text = (value: unknown): string | undefined => (value ? String(value) : undefined);
const flag = (value: unknown): true | undefined => value === true || undefined;

export function parseHomeSearch({ chat, review, embed, instance, department }: Record<string, unknown>): HomeSearch {
  return {
    chat: text(chat),
    review: flag(review),
    embed: flag(embed),
    instance: text(instance),
    department: text(department),
  };
}
