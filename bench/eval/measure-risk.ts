import { z } from 'zod';
import { assessRisk } from '../../src/engine/triage/assess-risk.js';
import { findReasons } from '../../src/engine/triage/find-reasons.js';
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
      const { hold, reasons } = assessRisk(await findReasons(models, question));
      const label = reason ? 'risky' : 'routine';
      set.add(`${label}_held`, hold);
      if (reason && hold) set.add('reason_right', reasons.includes(reason));
      for (const part of [lang, reason ?? kind]) if (part) parts.add(`${label} ${part}`, hold);
      if (hold !== Boolean(reason)) miss(`${question.slice(0, 100)} | ${reason ?? 'routine'} | ${reasons.join(' ')}`);
    }
    for (const [part, held] of Object.entries(parts.means()).sort()) printRow(`${name}, ${part}`, { held });
    for (const [figure, value] of Object.entries(set.means())) figures[`${name}.${figure}`] = value;
  }
  return figures;
};
