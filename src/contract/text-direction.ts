export type TextDirection = 'ltr' | 'rtl' | 'auto';

/**
 * The direction of most of a text's words, for pages and reports alike. A browser's own `auto` goes by the first
 * letter, and so turns an Arabic sentence round when it opens with "GDPR". Arabic borrows Latin terms freely, so its
 * words count double, and abbreviations not at all.
 */
export function textDirection(text: string): TextDirection {
  const rightToLeft =
    text.match(/[\p{Script=Arabic}\p{Script=Hebrew}][\p{Script=Arabic}\p{Script=Hebrew}\p{M}]*/gu)?.length ?? 0;
  const others = text.match(/\p{Ll}{2,}|\p{Script=Han}/gu)?.length ?? 0;
  if (rightToLeft + others === 0) return 'auto';
  return rightToLeft * 2 >= others ? 'rtl' : 'ltr';
}
