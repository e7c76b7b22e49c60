export type Audience = 'asker' | 'reviewer' | 'expert' | 'provider';

const EVERYONE = ['asker', 'reviewer', 'expert', 'provider'] as const;
const ORGANISATION = ['asker', 'reviewer'] as const;

/** Who may be given text of each source. Nothing else decides that. All but the asker get it masked. */
const READERS = {
  /** Our own catalogues, guides and notices. */
  catalogue: EVERYONE,
  /** Written by the chat model, from what it was allowed to see. */
  model: EVERYONE,
  /** A standard that the organisation imported. */
  imported: ORGANISATION,
  /** The review of an uploaded document. */
  review: ORGANISATION,
  /** A reviewer's wording, or an answer stored by 0.1.0. Either may quote anything. */
  unattributed: ORGANISATION,
  /** Deleting a document takes its words back, which it could not do from a reviewer's record. */
  library: ['asker'],
} satisfies Record<string, readonly Audience[]>;

export type PartSource = keyof typeof READERS;

/** One or more Markdown blocks of an answer, and where their words come from. */
export interface Part {
  text: string;
  source: PartSource;
}

export function mayRead(audience: Audience, source: PartSource): boolean {
  const readers: readonly Audience[] = READERS[source];
  return readers.includes(audience);
}

export function partsFor(audience: Audience, parts: readonly Part[]): Part[] {
  return parts.filter(({ text, source }) => text !== '' && mayRead(audience, source));
}

/** Empty when the audience may see none of it. */
export function renderFor(audience: Audience, parts: readonly Part[]): string {
  return partsFor(audience, parts)
    .map(({ text }) => text)
    .join('\n\n');
}

/** The turns that have something for this audience. The others' questions go too, as they tend to repeat the text. */
export function turnsFor(
  audience: Audience,
  turns: readonly { question: string; parts: readonly Part[] }[],
): { question: string; answer: string }[] {
  return turns
    .map(({ question, parts }) => ({ question, answer: renderFor(audience, parts) }))
    .filter(({ answer }) => answer !== '');
}
