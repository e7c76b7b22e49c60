import type { EngineSettings } from '../settings.js';

/** What the configured model has shown of itself. No protocol says it beforehand, and a deployment's name hides the model's. */
export interface ModelHabits {
  /** Its thinking counts against the output limit, so it needs room beyond the answer's. */
  thinks: boolean;
  /** Its thinking arrives as text that ends in `</think>`, perhaps with no opening tag. Unknown until a reply has ended. */
  thinksAloud?: boolean;
  limitField: NonNullable<EngineSettings['LLM_OUTPUT_LIMIT_FIELD']>;
}

const learnt = new Map<string, ModelHabits>();

export function habitsOf(settings: EngineSettings): ModelHabits {
  const { LLM_PROVIDER, LLM_BASE_URL, LLM_MODEL, LLM_OUTPUT_LIMIT_FIELD } = settings;
  const key = [LLM_PROVIDER, LLM_BASE_URL, LLM_MODEL, LLM_OUTPUT_LIMIT_FIELD].join(' ');
  const habits = learnt.get(key) ?? {
    thinks: false,
    thinksAloud: LLM_PROVIDER === 'anthropic' || !LLM_BASE_URL ? false : undefined,
    limitField: LLM_OUTPUT_LIMIT_FIELD ?? (LLM_PROVIDER === 'openai' ? 'max_completion_tokens' : 'max_tokens'),
  };
  learnt.set(key, habits);
  return habits;
}

const END_OF_THOUGHT = '</think>';

export const endsAThought = (text: string): boolean => text.includes(END_OF_THOUGHT);

/** What follows the last thought. */
export function withoutThinking(text: string): string {
  const answer = text.split(END_OF_THOUGHT).at(-1) ?? '';
  return (answer.split('<think>')[0] ?? '').trimStart();
}
