/** An estimate on the high side for any tokenizer: three ASCII characters a token, and a token for each other one. */
export function estimateTokens(text: string): number {
  let ascii = 0;
  for (let i = 0; i < text.length; i++) if (text.charCodeAt(i) < 128) ascii += 1;
  return Math.ceil(ascii / 3) + text.length - ascii;
}
