import type { Support } from '../../evidence/gather-evidence.js';
import type { JudgedPair } from '../../evidence/read-proposals.js';
import type { Clause } from '../../knowledge/catalogue-schema.js';
import { ProviderError } from '../../outbound/provider-error.js';
import { joinMasked } from '../../privacy/masked-text.js';
import { MaskingError } from '../../privacy/masking-error.js';
import { buildBatches, judgingRules, type Question } from './build-batches.js';
import { checkJudgement, type JudgePair, judgementSchema } from './check-judgement.js';
import type { Consultation } from './consultation.js';
import { readObjects } from './read-objects.js';

/** By clause id. A clause that was asked about and is absent here keeps its local verdict. */
export type ModelJudgements = Map<string, { supports: Support[]; advice?: string }>;

/** After this many failures in a row the provider is taken to be down, so that nobody waits for each batch to fail. */
const GIVE_UP_AFTER = 3;
const LONGEST_ADVICE = 600;

export async function consultModel(
  consultation: Consultation,
  { text, judge }: { text: string; judge: JudgePair },
  clauses: { clause: Clause; candidates: JudgedPair[] }[],
  onProgress?: (done: number, total: number) => void,
): Promise<ModelJudgements> {
  const { model, masker, language, signal, onSend } = consultation;
  const judgements: ModelJudgements = new Map();
  const waiting = await buildBatches(consultation, text, clauses).catch((error: unknown) => {
    if (error instanceof MaskingError) return [];
    throw error;
  });
  const total = waiting.length;
  let [done, failures] = [0, 0];

  async function judgeBatch(batch: Question[]): Promise<void> {
    const content = joinMasked(
      batch.map(({ prompt }) => prompt),
      '\n\n',
    );
    const reply = await model.complete({
      system: judgingRules(language),
      messages: [{ role: 'user', content }],
      signal,
      onSend,
    });
    const read = readObjects(reply.text, judgementSchema);
    for (const question of batch) {
      const { id } = question.clause;
      const judgement = read.find(({ clause }) => clause.trim() === id);
      const supports = judgement && (await checkJudgement(text, question, judgement, judge));
      const advice = judgement?.advice?.trim() ?? '';
      const isUsable = advice.length > 0 && advice.length <= LONGEST_ADVICE;
      if (supports) judgements.set(id, { supports, advice: isUsable ? masker.restore(advice) : undefined });
    }
  }

  async function work(): Promise<void> {
    for (let batch = waiting.shift(); batch && failures < GIVE_UP_AFTER; batch = waiting.shift()) {
      try {
        await judgeBatch(batch);
        failures = 0;
      } catch (error) {
        if (!(error instanceof ProviderError)) throw error;
        failures += 1;
      }
      done += 1;
      onProgress?.(done, total);
    }
  }

  onProgress?.(0, total);
  await Promise.all(Array.from({ length: model.requestsAtOnce }, work));
  return judgements;
}
