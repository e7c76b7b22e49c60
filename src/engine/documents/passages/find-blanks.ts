/** Starts every paragraph of a drafted text, in every language, until a person has adopted that paragraph. */
export const DRAFT_MARK = '[DRAFT]';

/** Words in square brackets, unless they are a Markdown link, or a tag before a sentence as in "[Required] Staff…". */
const BRACKETED = /(?<![[\]])(?!^\[[^\]]*\]\s+\p{Lu})\[(\p{L}[^[\]]{1,160})\](?![([\]])/gu;
/** Such as [ISO 27002], [CC6.1], [HIPAA] and [sic]. */
const REFERENCE = /^(?:\p{Lu}.*\d.*|\p{Lu}{2,5}|sic)$/u;

/** A template's blank for the name of whoever adopts it leaves the rule itself whole. */
const OWN_NAME = /^(?:(?:your|the) )?(?:company|organi[sz]ation|entity)(?:[ _]name)?$/i;
const OTHER_BLANK = /_{4}|\{\{[^{}]{1,60}\}\}|\b(?:XXX?|TB[CD])\b/u;

/** Whether a template's "[frequency]" or "[Name]" was left unfilled. */
export function hasBlank(sentence: string): boolean {
  const isBlank = (words: string): boolean => !REFERENCE.test(words) && !OWN_NAME.test(words);
  return OTHER_BLANK.test(sentence) || [...sentence.matchAll(BRACKETED)].some(([, words = '']) => isBlank(words));
}

/** Whether it has a box, and no box is ticked. */
export const isUnticked = (passage: string): boolean => /[☐□]|\[ \]/.test(passage) && !/[☑☒✓✔]|\[x\]/i.test(passage);
