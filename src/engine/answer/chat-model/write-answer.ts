import type { AnswerOrigin, OutboundRecord } from '../../../contract/chat/answer.js';
import type { Language } from '../../../contract/languages.js';
import type { Engine } from '../../engine.js';
import { chatModelOf } from '../../outbound/chat-model.js';
import { ProviderError } from '../../outbound/provider-error.js';
import type { Masker } from '../../privacy/create-masker.js';
import { MaskingError } from '../../privacy/masking-error.js';
import { translator } from '../../text/translator.js';
import type { QuestionToAnswer } from '../answer.js';
import type { ClauseForModel } from '../asked.js';
import type { Draft } from '../draft.js';
import { buildPrompt } from './build-prompt.js';
import { statementChecker, verifyAnswer } from './verify-answer.js';

export interface Written extends Draft {
  origin: AnswerOrigin;
  fallbackReason?: string;
}

export interface Assignment {
  question: QuestionToAnswer & { language: Language };
  /** The catalogue's answer: its clauses are the model's sources, and it stands in if the model fails. */
  composed: Draft;
  onSend(record: OutboundRecord): void;
  /** Called with the checked text so far, each time a paragraph ends. */
  onChecked?(text: string): void;
}

/** Lets the configured model write from the sources; without one, or if it fails, the composed answer stands. */
export async function writeAnswer(
  { settings, knowledge, models }: Engine,
  masker: Masker,
  sources: readonly ClauseForModel[],
  { question, composed, onSend, onChecked }: Assignment,
): Promise<Written> {
  const model = chatModelOf(settings);
  if (!model || sources.length === 0) return { ...composed, origin: 'catalogue' };

  const { language, maxItems, signal } = question;
  const t = translator(language, 'answer');
  const fallBack = (note: string, fallbackReason: string): Written => ({
    ...composed,
    text: `${composed.text}\n\n*${t(`fallback.${note}`)}*`,
    origin: 'fallback',
    fallbackReason,
  });

  try {
    const prompt = await buildPrompt(knowledge, masker, question, sources, model.promptTokens);
    if (!prompt) return fallBack('tooLong', 'The question leaves no room for a source within LLM_CONTEXT_TOKENS.');
    const evidence = { models, knowledge, sources: prompt.sources, signal };
    const check = statementChecker(evidence);

    let checkedUpTo = 0;
    // One after another, so that the asker never sees a shorter text after a longer one.
    let showing = Promise.resolve();
    const onText = (soFar: string): void => {
      const end = soFar.lastIndexOf('\n\n');
      if (end <= checkedUpTo) return;
      checkedUpTo = end;
      const show = async (): Promise<void> => {
        const checked = await verifyAnswer(evidence, { text: soFar.slice(0, end), truncated: false }, maxItems, check);
        if (checked.cited.length > 0) onChecked?.(checked.text);
      };
      // The check of the whole reply meets the same fault, and reports it.
      showing = showing.then(show).catch(() => {});
    };
    const reply = await model
      .complete({ ...prompt, signal, onSend, onText: onChecked && onText })
      .finally(() => showing);

    question.onStage?.('checking');
    const draft = await verifyAnswer(evidence, reply, maxItems, check);
    if (draft.cited.length === 0) return fallBack('unsupported', "The model's reply cited none of its sources.");
    const note = draft.failedClaims > 0 ? `\n\n*${t('removedClaims', { count: draft.failedClaims })}*` : '';
    return { ...draft, text: draft.text + note, origin: 'model' };
  } catch (error) {
    if (error instanceof ProviderError) return fallBack(error.kind, error.message);
    if (error instanceof MaskingError) return fallBack('masking', error.message);
    throw error;
  }
}
