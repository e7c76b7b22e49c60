import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { parseForm } from '../../src/engine/questionnaire/forms/parse-form.js';
import { dropdownForm, MFA } from '../support/inputs/sample-forms.js';
import { PASSWORD_POLICY } from '../support/inputs/sample-policies.js';
import { runCommand } from '../support/run-command.js';

let cwd: string;
beforeAll(async () => {
  cwd = await mkdtemp(join(tmpdir(), 'clauseway-questionnaire-'));
  await mkdir(join(cwd, 'policies'));
  await writeFile(join(cwd, 'policies/passwords.txt'), PASSWORD_POLICY);
  await writeFile(join(cwd, 'form.xlsx'), dropdownForm());
});
afterAll(() => rm(cwd, { recursive: true }));

const answer = (...args: string[]) => runCommand(['questionnaire', '--documents', 'policies', ...args], { cwd });

it('answers with a quote, leaves what the documents do not say, and keeps what was filled in', async () => {
  const { status, lines, stderr } = await answer('form.xlsx', '--out', 'filled.xlsx', '--json');
  expect(status, stderr).toBe(0);
  const [mfa, , , clocks, ...more] = lines();
  expect(mfa).toMatchObject({ id: 'A&A-01.1', question: MFA, answer: 'yes', sheet: 'Form v4.0', cell: 'C3' });
  expect(mfa.quotes[0]).toMatchObject({ file: 'passwords.txt', text: expect.stringContaining('Multi-factor') });
  expect([clocks.answer, clocks.quotes, more]).toEqual(['unstated', [], []]);
  const { rows } = parseForm({ bytes: await readFile(join(cwd, 'filled.xlsx')), fileName: 'filled.xlsx' });
  expect(rows.map(({ existing }) => existing?.value)).toEqual(['Yes', undefined, 'No', undefined]);
});

it.each([
  ['missing.xlsx', 'Could not read missing.xlsx'],
  ['form.xlsx --out form.xlsx', 'would overwrite'],
  ['form.xlsx --out nowhere/filled.xlsx', 'Could not write to nowhere'],
  ['form.xlsx --sheet Other', 'The sheets are: Introduction, Form v4.0'],
  ['form.xlsx --answer-column Answer', 'by its letter'],
])('refuses %s', async (args, message) => {
  expect(await answer(...args.split(' '))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
