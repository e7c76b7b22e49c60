import { mkdir, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { PASSWORD_POLICY, WEAK_BACKUP_POLICY } from '../support/inputs/sample-policies.js';
import { runCommand } from '../support/run-command.js';

let cwd: string;
beforeAll(async () => {
  cwd = await mkdtemp(join(tmpdir(), 'clauseway-assess-'));
  await mkdir(join(cwd, 'policies/it'), { recursive: true });
  await symlink('..', join(cwd, 'policies/it/loop'));
  const files = {
    'passwords.txt': PASSWORD_POLICY,
    'it/backup.md': WEAK_BACKUP_POLICY,
    'it/copy.txt': PASSWORD_POLICY,
    'broken.pdf': 'Not a PDF.',
    '~$lock.docx': 'x',
    '.hidden.pdf': 'x',
  };
  for (const [name, text] of Object.entries(files)) await writeFile(join(cwd, 'policies', name), text);
});
afterAll(() => rm(cwd, { recursive: true }));

const assess = (...args: string[]) => runCommand(['assess', '--standard', 'iso-27001', ...args], { cwd });

it('judges a folder as one for each standard, past copies, litter and a bad file', async () => {
  const options = ['--standard', 'SOC 2', '--json', '--out', 'report.html', '--fail-under', '50'];
  const { status, lines, stderr } = await assess(...options, 'policies');
  const [iso, soc, ...more] = lines();
  expect([soc.analysis.standard.id, more]).toEqual(['soc-2', []]);
  expect(iso).toMatchObject({
    duplicates: [{ file: 'it/copy.txt', of: 'passwords.txt' }],
    errors: [{ file: 'broken.pdf' }],
  });
  const finding = (id) => iso.analysis.findings.find(({ clause }) => clause === id);
  expect(finding('A.5.17').quotes[0].file).toBe('passwords.txt');
  expect(finding('A.8.13')).toMatchObject({ verdict: 'contradicted' });
  expect(finding('A.7.1')).toMatchObject({ verdict: 'missing', quotes: [] });

  const report = await readFile(join(cwd, 'report-iso-27001.html'), 'utf8');
  for (const words of ['We do not encrypt backups.', 'it/backup.md', 'left out: broken.pdf'])
    expect(report).toContain(words);
  expect(stderr).toContain('under the required 50%');
  expect(status).toBe(1);
});

it.each([
  [['nowhere'], 'no folder nowhere'],
  [['--out', 'policies/it/report.docx', 'policies'], 'inside the folder'],
])('refuses %j', async (args, reason) => {
  expect(await assess(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(reason) });
});
