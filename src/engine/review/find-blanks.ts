/** Starts every paragraph of a drafted text, in every language, until a person has adopted that paragraph. */
export const DRAFT_MARK = '[DRAFT]';

/** Words in square brackets, unless they are a Markdown link, or a tag before a sentence as in "[Required] Staff…". */
const BRACKETED = /(?<![[\]])(?!^\[[^\]]*\]\s+\p{Lu})\[(\p{L}[^[\]]{1,160})\](?![([\]])/gu;
/** Such as [ISO 27002], [CC6.1], [HIPAA] and [sic]. */
const REFERENCE = /^(?:\p{Lu}.*\d.*|\p{Lu}{2,5}|sic)$/u;

/** Whether a template's "[frequency]" or "[Name]" was left unfilled. */
export function hasBlank(sentence: string): boolean {
  return [...sentence.matchAll(BRACKETED)].some(([, words = '']) => !REFERENCE.test(words));
}
