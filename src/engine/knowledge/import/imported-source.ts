export const LONGEST_ID = 40;

export interface ImportedClause {
  id: string;
  title: string;
  /** The chapter or family that it belongs to. */
  group?: string;
  paragraphs: { ref?: string; text: string }[];
}

/** A text that an organisation brought, as it was read. */
export interface ImportedSource {
  name: string;
  format: 'eur-lex' | 'oscal' | 'spreadsheet';
  clauses: ImportedClause[];
}

/** The file cannot be imported; the message names the cause and the remedy. */
export class ImportError extends Error {
  override readonly name = 'ImportError';
}

export const tidy = (text: string): string => text.replace(/[\s\p{Cc}\u200b]+/gu, ' ').trim();
