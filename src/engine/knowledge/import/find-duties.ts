import { splitSentences } from '../../documents/passages/split-sentences.js';
import type { ClauseElement } from '../catalogue-schema.js';
import type { ImportedClause } from './imported-source.js';

const TITLE_CHARACTERS = 90;
const LONGEST_LEAD = 200;
const MODAL_VERB =
  /(?<!\p{Script=Latin})(shall|must|doit|doivent|deber?[aá]?n?|deve[m]?|muss|müssen)(?!\p{Script=Latin})|应当|必须|يجب/iu;
/** Between the duties of "Do this; b. do that". */
const NEXT_DUTY =
  /(?<=[;；])\s*(?:and |or )?(?=\(?[a-z\d]{1,2}[.)] )|(?<=[\p{L})]{3}[.;])\s+(?=[a-z]\. )|(?<=;)\s+(?=\p{Lu})/u;

export const shorten = (text: string): string =>
  text.length > TITLE_CHARACTERS ? `${text.slice(0, TITLE_CHARACTERS).replace(/\s+\S*$/, '')}…` : text;

/** Each sentence or list item. An item takes its lead-in, which is no duty by itself. */
function statementsOf({ paragraphs }: ImportedClause): string[] {
  const pieces = paragraphs.flatMap(({ text }) =>
    splitSentences(text, { start: 0, end: text.length }).flatMap(({ start, end }) =>
      text.slice(start, end).split(NEXT_DUTY),
    ),
  );
  let lead = '';
  return pieces.flatMap((piece, at) => {
    if (/[:：]$/u.test(piece) && at < pieces.length - 1) {
      lead = `${piece.slice(-LONGEST_LEAD)} `;
      return [];
    }
    const statement = lead + piece;
    if (/[.。]$/u.test(piece)) lead = '';
    return /\p{L}{2}/u.test(piece) ? statement : [];
  });
}

/**
 * With nobody to pick out a clause's elements, every duty in it is one. A law also defines and explains, so there only
 * a sentence with "shall" or its like is a duty.
 */
export function findDuties(clause: ImportedClause, isLaw: boolean): ClauseElement[] {
  const statements = [...new Set(statementsOf(clause))].filter((text) => !isLaw || MODAL_VERB.test(text));
  const duties = statements.length > 0 || isLaw ? statements : [clause.title].filter(Boolean);
  return duties.map((wording) => ({ label: wording, wording, limit: wording, cues: [] }));
}
