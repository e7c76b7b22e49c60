declare const brand: unique symbol;

/** Text that may leave the server. Only this folder can make it. */
export type MaskedText = string & { readonly [brand]: true };

/** A tagged template: joins literals of our source with parts that are already masked. */
export function masked(literals: TemplateStringsArray, ...parts: readonly (MaskedText | number)[]): MaskedText {
  return literals.map((literal, index) => literal + (parts[index] ?? '')).join('') as MaskedText;
}

export function joinMasked(parts: readonly MaskedText[], separator: '' | ' ' | ', ' | '\n' | '\n\n'): MaskedText {
  return parts.join(separator) as MaskedText;
}

/** Vouches for text that ships with the product, such as a catalogue. Never pass it anything a user wrote. */
export function shippedText(text: string): MaskedText {
  return text as MaskedText;
}
