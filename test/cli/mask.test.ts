import { expect, test } from 'vitest';
import { runCommand } from '../support/run-command.js';

test('mask answers each line in order, with UTF-16 offsets, and names a bad line', async () => {
  const text = '😀 Ask Ingrid Halvorsen (ingrid@example.org) about Heron.';
  const input = [JSON.stringify({ text }), '{"text": 4}', '{"text": ""}'].join('\n');
  const { status, lines } = await runCommand(['mask', '--jsonl', '--always', 'heron'], { input });
  const [first, bad, empty] = lines();
  expect(first.masked).toBe('😀 Ask [PERSON_1] ([EMAIL_1]) about [TERM_1].');
  expect(first.spans.map(({ start, end }) => text.slice(start, end))).toEqual([
    'Ingrid Halvorsen',
    'ingrid@example.org',
    'Heron',
  ]);
  expect(bad.error.message).toContain('Line 2');
  expect(empty).toEqual({ masked: '', spans: [] });
  expect(status).toBe(1);
});

test('mask refuses an empty text', async () => {
  expect(await runCommand(['mask'])).toMatchObject({ status: 1, stderr: expect.stringContaining('the text is empty') });
});
