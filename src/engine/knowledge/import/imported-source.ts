import type { TableLayout } from '../../../contract/documents/tables.js';
import { type ErrorText, wordError } from '../../text/error-text.js';

export const LONGEST_ID = 40;
export const MAX_CLAUSES = 2000;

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

  /** `layout` lets a person choose another sheet or other columns. */
  constructor(
    readonly text: ErrorText,
    readonly layout?: TableLayout,
  ) {
    super(wordError(text));
  }
}

const WITHDRAWN =
  /^[[(]?\s*(?:withdrawn|deleted|deprecated|removed|reserved|zurückgezogen|entfallen|gestrichen|supprimée?|retirée?|retirad[oa]|eliminad[oa]|已删除|已撤销|محذوف|ملغى)\s*(?:$|[\]):,.;–-])/iu;

/** Publishers keep a withdrawn control's place, with a note such as "[Withdrawn: Incorporated into AC-2]". */
export const isWithdrawn = (text: string): boolean => WITHDRAWN.test(text);
