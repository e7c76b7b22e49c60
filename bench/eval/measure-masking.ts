import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Models } from '../../src/engine/models/models.js';
import { createMasker } from '../../src/engine/privacy/create-masker.js';
import { createTally, type Measure, printRow, readSets } from './measuring.js';

export const maskingRowSchema = z.object({
  text: z.string(),
  lang: z.string(),
  spans: z.array(z.object({ start: z.number(), end: z.number(), type: z.string() })),
});

/** A value counts as hidden when this share of its letters and digits is. */
const HIDDEN_SHARE = 0.8;
/** Beside larger sets, one smaller than this is printed and left out of the summary. */
const FEWEST_ROWS = 100;

function lettersIn(text: string, spans: readonly { start: number; end: number }[]): number[] {
  const places = spans.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, at) => start + at));
  return places.filter((at) => /[\p{L}\p{N}]/u.test(text[at] ?? ''));
}

interface SetScore {
  recall: number;
  precision: number;
  /** For each kind, the values hidden and the values labelled. */
  kinds: Map<string, [hidden: number, labelled: number]>;
}

export async function scoreSet(
  models: Models,
  rows: z.output<typeof maskingRowSchema>[],
  miss: (text: string) => void,
): Promise<SetScore> {
  const kinds: SetScore['kinds'] = new Map();
  const set = createTally();
  let [right, judged] = [0, 0];
  for (const { text, spans } of rows) {
    const hidden = new Set(lettersIn(text, (await createMasker(models).mask(text)).spans));
    judged += hidden.size;
    for (const span of spans) {
      const letters = lettersIn(text, [span]);
      const covered = letters.filter((at) => hidden.has(at)).length;
      // Places and organisations count neither way.
      if (span.type === 'OTHER') {
        judged -= covered;
        continue;
      }
      right += covered;
      const found = covered >= HIDDEN_SHARE * letters.length;
      const [before, labelled] = kinds.get(span.type) ?? [0, 0];
      kinds.set(span.type, [before + Number(found), labelled + 1]);
      set.add('recall', found);
      if (!found) miss(`${span.type} ${JSON.stringify(text.slice(span.start, span.end))}`);
    }
  }
  return { recall: set.means().recall ?? 1, precision: right / (judged || 1), kinds };
}

/** A plain text, such as a statute, is taken to hold no personal data. */
async function countFalseMasks(models: Models, folder: string, miss: (text: string) => void): Promise<void> {
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.txt'))) {
    const text = readFileSync(join(folder, file), 'utf8');
    const { spans } = await createMasker(models).mask(text);
    console.log(file.padEnd(28), `${spans.length} false masks in ${text.match(/\S+/g)?.length ?? 0} words`);
    for (const { start, end, type } of spans) miss(`not ${type} ${JSON.stringify(text.slice(start, end))}`);
  }
}

export const measureMasking: Measure = async ({ engine: { models }, folder, miss }) => {
  await countFalseMasks(models, folder, miss);
  const sets = readSets(folder, maskingRowSchema);
  const enough = Math.min(FEWEST_ROWS, Math.max(...sets.map(([, rows]) => rows.length)));
  const [languages, total] = [createTally(), createTally()];

  for (const [name, rows] of sets) {
    const { recall, precision, kinds } = await scoreSet(models, rows, miss);
    printRow(name, { recall, precision });
    console.log(
      `  ${Array.from(kinds, ([kind, counts]) => `${kind} ${counts.join('/')}`)
        .sort()
        .join(', ')}`,
    );
    if (rows.length < enough) continue;
    languages.add(rows[0]?.lang ?? '', recall);
    total.add('precision', precision);
  }
  const recalls = Object.values(languages.means());
  for (const recall of recalls) total.add('recall', recall);
  return { ...total.means(), worst_language: Math.min(...recalls), ...languages.means() };
};
