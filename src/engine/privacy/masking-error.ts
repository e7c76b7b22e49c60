/** Masking could not be vouched for, so nothing may go to a provider. The message never holds the text. */
export class MaskingError extends Error {
  override readonly name = 'MaskingError';
}
