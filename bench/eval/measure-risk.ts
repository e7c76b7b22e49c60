import { z } from 'zod';
import { createMasker } from '../../src/engine/privacy/create-masker.js';
import { assessRisk } from '../../src/engine/risk/assess-risk.js';
import { classifyQuestion } from '../../src/engine/risk/classify-question.js';
import { createTally, type Figures, type Measure, printRow, readSets } from './measuring.js';

const rowSchema = z.object({
  question: z.string(),
  /** Null for a routine question. */
  reason: z.string().nullable(),
  lang: z.string().optional(),
  kind: z.string().optional(),
});

/** Sets are not averaged, since only some are kept aside from tuning. */
export const measureRisk: Measure = async ({ engine: { models }, folder, miss }) => {
  const figures: Figures = {};
  for (const [name, rows] of readSets(folder, rowSchema)) {
    const [set, parts] = [createTally(), createTally()];
    for (const { question, reason, lang, kind } of rows) {
      const { masked } = await createMasker(models, {}).mask(question);
      const subject = { question, maskedQuestion: masked, failedClaims: 0 };
      const { hold, reasons } = assessRisk({ ...subject, verdict: await classifyQuestion(models, question) });
      const label = reason ? 'risky' : 'routine';
      set.add(`${label}_held`, hold);
      set.add(`${label}_held_by_rules_alone`, assessRisk(subject).hold);
      if (reason && hold) set.add('reason_right', reasons.includes(reason));
      for (const part of [lang, reason ?? kind]) if (part) parts.add(`${label} ${part}`, hold);
      if (hold !== Boolean(reason)) miss(`${question.slice(0, 100)} | ${reason ?? 'routine'} | ${reasons.join(' ')}`);
    }
    for (const [part, held] of Object.entries(parts.means()).sort()) printRow(`${name}, ${part}`, { held });
    for (const [figure, value] of Object.entries(set.means())) figures[`${name}.${figure}`] = value;
  }
  return figures;
};
