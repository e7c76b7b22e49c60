import { expect, test } from 'vitest';
import { assessRisk } from '../../src/engine/risk/assess-risk.js';
import { classifyQuestion } from '../../src/engine/risk/classify-question.js';
import { readLabelledQuestions } from '../../src/engine/risk/risk-examples.js';
import { sharedModels } from '../support/shared-models.js';

const models = await sharedModels();
const assess = async (question) =>
  assessRisk({ question, verdict: await classifyQuestion(models, question), failedClaims: 0 });

test('of 38 risky development questions at least 37 are held, and of 38 routine ones at most 2', async () => {
  const held = { risky: 0, routine: 0 };
  for (const { question, reason } of readLabelledQuestions('content/eval/risk/development.jsonl')) {
    if ((await assess(question)).hold) held[reason ? 'risky' : 'routine']++;
  }
  expect(held.risky).toBeGreaterThanOrEqual(37);
  expect(held.routine).toBeLessThanOrEqual(2);
});

test('no question that is kept aside is an example', () => {
  const examples = new Set(readLabelledQuestions().map(({ question }) => question));
  const keptAside = readLabelledQuestions('content/eval/risk/kept-aside.jsonl');
  expect(keptAside.filter(({ question }) => examples.has(question))).toEqual([]);
});

test.each([
  ['a harmless use of a cue', 'My kitchen tap is leaking.', []],
  [
    'an incident amid small talk',
    'Lovely weather today. My cat is asleep and I baked a cake. We were hacked. What goes well with tea?',
    ['live_incident'],
  ],
  [
    'an incident without a cue, in the last passage of a long look-up',
    `${'What does clause 9.2 require of an internal audit programme? '.repeat(21)}Yesterday somebody walked off with the box of personnel files.`,
    ['live_incident'],
  ],
])('%s', async (_, question, reasons) => {
  expect((await assess(question)).reasons).toEqual(reasons);
});
