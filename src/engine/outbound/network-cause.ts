/** What "fetch failed" hides, such as ENOTFOUND or a certificate's fault. Only codes are taken, never a request's text. */
export function networkCause(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const refusal = /^Proxy response \((\d+)\)/.exec(error.message);
  if (refusal) return `the proxy answered ${refusal[1]}`;
  const { code } = error as NodeJS.ErrnoException;
  return networkCause(error.cause) ?? (typeof code === 'string' ? code : undefined);
}

/** For the end of a sentence: the cause in brackets, or nothing. */
export function causeInBrackets(error: unknown): string {
  const cause = networkCause(error);
  return cause ? ` (${cause})` : '';
}
