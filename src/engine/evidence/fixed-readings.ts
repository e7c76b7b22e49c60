// The judge is also trained to read questions and records under these headings. Changing a word needs new training.

/** With a question as the passage, under `QUESTION_HEADING`. */
export const ASKS_FOR_PROOF = 'It asks whether a certificate or report is held, or whether something took place.';
export const QUESTION_HEADING = 'Question';
/** With one question as the claim and another as the passage: `states` is the same question, `contradicts` its opposite. */
export const EARLIER_QUESTION_HEADING = 'Earlier question';
/** Over the name and note of a file that shows that something was done. */
export const RECORD_HEADING = 'Record';
