import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EARLIER_QUESTION_HEADING } from '../../src/engine/evidence/fixed-readings.js';
import type { TrainingPair } from './build-pairs.js';
import { digestOf } from './read-policies.js';

type Wordings = [plain: string, formal: string, opposite: string, open: string];

const FOLDER = join(import.meta.dirname, 'asked');
/** What a pair's label becomes under each wording. One that is missing has no sure counterpart. */
const RELABELLED: Record<string, string>[] = [
  { S: 'S', P: 'P', F: 'F', C: 'C', U: 'U' },
  { S: 'S', P: 'P', F: 'F', C: 'C', U: 'U' },
  { S: 'C', C: 'S', U: 'U' },
  { S: 'S', U: 'U' },
];

function readWordings(): Map<string, Wordings> {
  const lines = readdirSync(FOLDER)
    .sort()
    .flatMap((name) => readFileSync(join(FOLDER, name), 'utf8').trim().split('\n'));
  return new Map(lines.map((line) => line.split('\t')).map(([key = '', ...rest]) => [key, rest as Wordings]));
}

/** Puts each labelled pair's element as a questionnaire would, and sets those questions against each other. */
export function askAsQuestions(labelled: readonly TrainingPair[]): TrainingPair[] {
  const wordings = readWordings();
  const asked = labelled.flatMap(({ element = '', ...pair }) => {
    const at = Number.parseInt(digestOf(element + pair.passage), 16) % RELABELLED.length;
    const [claim, label] = [wordings.get(element)?.[at], RELABELLED[at]?.[pair.label]];
    return claim && label ? { ...pair, source: 'asked', claim, label } : [];
  });
  const all = [...wordings.values()];
  const compared = all.flatMap(([plain, formal, opposite, open], at) => {
    const [next, after] = [all[(at + 1) % all.length], all[(at + 2) % all.length]] as [Wordings, Wordings];
    const pairs = [
      [plain, formal, 'S'],
      [formal, plain, 'S'],
      [at % 2 ? plain : opposite, at % 2 ? opposite : formal, 'C'],
      [plain, at % 2 ? open : after[1], 'U'],
      [plain, next[0], 'U'],
      [next[1], formal, 'U'],
    ];
    return pairs.map(([claim = '', passage = '', label = '']) => {
      return { source: 'compared', claim, passage, label, heading: EARLIER_QUESTION_HEADING };
    });
  });
  return [...asked, ...compared];
}
