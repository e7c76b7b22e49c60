const from = (first: number, signs: string): [number, string][] => [...signs].map((sign, at) => [first + at, sign]);

const SYMBOL = new Map([
  ...from(0x20, ' !∀#∃%&∋()*+,-./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}~'),
  ...from(0xa0, '€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…'),
  ...from(0xd2, '®©™∏✓·¬'),
  ...from(0xdb, '⇔⇐⇑⇒⇓'),
]);
const WINGDINGS = new Map([...from(0x6f, '☐☐☐☐'), [0x78, '☒'], [0xa8, '☐'], [0xe0, '→'], ...from(0xfb, '✗✓☒☑')]);
const WINGDINGS_2 = new Map([[0x2a, '☐'], ...from(0x4f, '✗✓☒☑☒☒'), [0xa3, '☐']]);
const PRIVATE_PAGE = 0xf000;

function signsOf(font: string): Map<number, string> | undefined {
  if (/(?:^|\+)Symbol(?:MT)?$/i.test(font)) return SYMBOL;
  if (/Wingdings[ -]?2/i.test(font)) return WINGDINGS_2;
  return /Wingdings(?![ -]?3)/i.test(font) ? WINGDINGS : undefined;
}

/** These fonts draw "≥" or a ticked box where others have a letter. Their codes are often moved to a private range. */
export function readSymbol(code: number, font: string): string | undefined {
  return signsOf(font)?.get(code >= PRIVATE_PAGE ? code - PRIVATE_PAGE : code);
}

export const isSymbolFont = (font: string): boolean => signsOf(font) !== undefined;
