interface TokenSettings {
  LLM_PROVIDER?: string;
  LLM_CONTEXT_TOKENS?: number;
  LLM_MAX_OUTPUT_TOKENS: number;
}

export const USUAL_OUTPUT_TOKENS = 900;
export const LEAST_PROMPT_TOKENS = 1024;
/** Ollama's default; hosted models have far more, but a larger prompt only costs more. */
const CONTEXT_TOKENS = { local: 4096, hosted: 16_000 };
const THINKING_TOKENS = 8000;
/** Prompts are estimated and not counted, and vLLM refuses a request whose two parts exceed its context. */
const MARGIN_TOKENS = 128;

export interface TokenBudget {
  prompt: number;
  outputAfter(promptTokens: number): number;
}

/** The answer always gets LLM_MAX_OUTPUT_TOKENS. A model that thinks gets more, which a local one takes from the prompt. */
export function tokenBudget(settings: TokenSettings, thinks: boolean): TokenBudget {
  const { LLM_PROVIDER, LLM_CONTEXT_TOKENS, LLM_MAX_OUTPUT_TOKENS: answer } = settings;
  const isLocal = LLM_PROVIDER === 'openai-compatible';
  const context =
    LLM_CONTEXT_TOKENS ?? CONTEXT_TOKENS[isLocal ? 'local' : 'hosted'] + Math.max(0, answer - USUAL_OUTPUT_TOKENS);
  const prompt = context - answer;
  if (!thinks) return { prompt, outputAfter: () => answer };
  if (!isLocal) return { prompt, outputAfter: () => answer + THINKING_TOKENS };
  return {
    prompt: Math.max(LEAST_PROMPT_TOKENS, Math.ceil(prompt / 2), prompt - THINKING_TOKENS),
    outputAfter: (used) => Math.max(answer, Math.min(answer + THINKING_TOKENS, context - used - MARGIN_TOKENS)),
  };
}
