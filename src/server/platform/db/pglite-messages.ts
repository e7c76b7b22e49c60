export type PgliteRequest =
  | { type: 'open'; folder: string }
  | { type: 'query'; text: string; values?: unknown[]; rowMode?: 'array' | 'object' }
  | { type: 'script'; text: string }
  | { type: 'close' };

/** The worker answers in the order it was asked. `crashed` is its last word. */
export type PgliteReply =
  { rows: unknown[] } | { error: { message: string; code?: string; constraint?: string }; crashed?: true };
