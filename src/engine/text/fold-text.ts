/** Lower case, without accents or Arabic vowel marks, and with one spelling of letters that people interchange. */
export function foldText(text: string): string {
  if (/^[\t-~]*$/.test(text)) return text.toLowerCase();
  return (
    text
      // Two honorific ligatures unfold to whole phrases, and would make a text up to 18 times as long.
      .replace(/[\ufdfa\ufdfb]/g, ' ')
      .normalize('NFKD')
      .replace(/[\p{M}\p{Cf}ـ]/gu, '')
      .toLowerCase()
      .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
      .replace(/[’‘]/g, "'")
      .replaceAll('ß', 'ss')
      .replaceAll('ى', 'ي')
      .replaceAll('ة', 'ه')
  );
}
