export type TextDirection = 'ltr' | 'rtl' | 'auto';

/**
 * The direction of most of a text's words. The browser's own `auto` goes by the first letter, and so turns an Arabic
 * sentence round when it opens with "ISO 27001". Arabic borrows Latin terms freely, so its words count double.
 */
export function textDirection(text: string): TextDirection {
  const arabic = text.match(/\p{Script=Arabic}+/gu)?.length ?? 0;
  const others = text.match(/\p{Ll}{2,}|\p{Script=Han}/gu)?.length ?? 0;
  if (arabic + others === 0) return 'auto';
  return arabic * 2 >= others ? 'rtl' : 'ltr';
}
