import { expect, test } from 'vitest';
import { runCommand } from '../support/run-command.js';

test('ask --jsonl answers each line in order, and a bad line keeps its place', async () => {
  const input = ['{"question":"What is the right to be forgotten?","framework":"gdpr"}', '{', '', '{"question":" "}'];
  const { status, lines } = await runCommand(['ask', '--jsonl'], { input: input.join('\r\n') });
  const [answered, ...faults] = lines();
  expect(answered.citations[0]).toEqual({ framework: 'gdpr', clause: 'Art. 17', title: expect.any(String) });
  expect(answered.risk).toMatchObject({ hold: false, priority: 'low' });
  expect(faults.map(({ error }) => error.message)).toEqual([
    'Line 2: not valid JSON',
    'Line 4: question: the question is empty',
  ]);
  expect(status).toBe(1);
});

test('a bad setting stops the command and is named', async () => {
  const { status, stderr } = await runCommand(['ask', 'Hello?'], { env: { LLM_PROVIDER: 'openai', LLM_MODEL: '' } });
  expect(stderr).toContain('LLM_MODEL: is required when LLM_PROVIDER is openai');
  expect(status).toBe(1);
});
