import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Turn } from '../../src/engine/answer/answer.js';
import { answerQuestion } from '../../src/engine/answer/answer-question.js';
import type { Engine } from '../../src/engine/engine.js';
import { translator } from '../../src/engine/text/translator.js';
import { type AskedExample, answers, readAsked } from '../../training/questions/read-examples.js';
import { createTally, type Figures, type Measure } from './measuring.js';

/** Whether each reply is a written answer that was labelled as answering, and opens with the right word. */
export async function measureExamples(
  engine: Engine,
  examples: readonly AskedExample[],
  miss: (text: string) => void,
): Promise<Figures> {
  const tally = createTally();
  for (const { text, before, language, labels } of examples) {
    const history: Turn[] = [];
    if (before) history.push({ ...(await answerQuestion(engine, { text: before, language })), question: before });
    const reply = await answerQuestion(engine, { text, language, history });
    const { fit, memo } = reply;
    // Decision tables and look-ups have no label here.
    const isUnlabelled = fit === 'answer' && !memo?.entry;
    tally.add('otherwise_answered', isUnlabelled);
    if (isUnlabelled) continue;

    const label = labels.get(memo?.entry ?? '');
    const opening = (['Y', 'N'] as const).find((word) =>
      reply.text.startsWith(translator(language, 'answer')(word === 'Y' ? 'yes' : 'no')),
    );
    const isReversed = opening !== undefined && label === (opening === 'Y' ? 'N' : 'Y');
    const isRight = fit === 'answer' && answers(label) && !isReversed;
    tally.add('has_entry', [...labels.values()].some(answers));
    tally.add('answered', isRight);
    tally.add(language === 'en' ? 'answered_english' : 'answered_not_english', isRight);
    if (before) tally.add('answered_follow_ups', isRight);
    tally.add('beside_the_point', fit === 'answer' && !answers(label) && label !== 'P');
    tally.add('reversed', isReversed);
    if (fit === 'answer') tally.add('sure_but_not_right', !isRight);
    if (!isRight)
      miss(
        `${before ? `${before} >> ` : ''}${text} | ${fit} ${memo?.entry ?? memo?.intent} ${label ?? ''} ${opening ?? ''}`,
      );
  }
  return tally.means();
}

export const measureAsked: Measure = ({ engine, folder, miss }) =>
  measureExamples(
    engine,
    readdirSync(folder).flatMap((file) => readAsked(join(folder, file))),
    miss,
  );
