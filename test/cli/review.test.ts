import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { PASSWORD_POLICY, WEAK_BACKUP_POLICY } from '../support/inputs/sample-policies.js';
import { runCommand } from '../support/run-command.js';

let cwd: string;
beforeAll(async () => {
  cwd = await mkdtemp(join(tmpdir(), 'clauseway-review-'));
  await writeFile(join(cwd, 'good.txt'), PASSWORD_POLICY);
  await writeFile(join(cwd, 'weak.txt'), WEAK_BACKUP_POLICY);
  await writeFile(join(cwd, 'empty.txt'), '');
});
afterAll(() => rm(cwd, { recursive: true }));

const review = (...args: string[]) => runCommand(['review', '--standard', 'iso-27001', ...args], { cwd });

it('prints a line for each file, and goes on past one that cannot be read', async () => {
  const { status, lines } = await review('--json', 'empty.txt', 'good.txt');
  expect(lines()).toMatchObject([
    { file: 'empty.txt', error: { code: 'empty' } },
    { file: 'good.txt', analysis: { alignmentSummary: { overallScore: 100 } } },
  ]);
  expect(status).toBe(1);
});

it('writes the report, and fails a score under the threshold', async () => {
  const { status, stdout, stderr } = await review('--out', 'weak.html', '--fail-under', '80', 'weak.txt');
  expect(stdout).toContain('A.8.13 Information backup: contradicted');
  expect(await readFile(join(cwd, 'weak.html'), 'utf8')).toContain('We do not encrypt backups.');
  expect(stderr).toContain('under the required 80%');
  expect(status).toBe(2);
});

it('names the available standards for an unknown one', async () => {
  const { lines } = await runCommand(['review', '--standard', 'ISO 99999', '--json', 'good.txt'], { cwd });
  expect(lines()[0].error).toMatchObject({ code: 'unknown_standard', message: expect.stringContaining('iso-27001') });
});

it.each([
  [['--out', 'report.pdf', 'good.txt'], '.html, .docx, .xlsx'],
  [['--out', 'report.html', 'good.txt', 'weak.txt'], 'Name one file'],
  [['--fail-under', '101', 'good.txt'], 'from 0 to 100'],
])('refuses %j', async (args, reason) => {
  expect(await review(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(reason) });
});
