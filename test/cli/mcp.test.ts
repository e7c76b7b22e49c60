import { mkdir, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/engine/package-path.js';
import { parseForm } from '../../src/engine/questionnaire/forms/parse-form.js';
import { dropdownForm } from '../support/inputs/sample-forms.js';
import { PASSWORD_POLICY, STORY, WEAK_BACKUP_POLICY } from '../support/inputs/sample-policies.js';
import { toolsOf } from '../support/mcp-tools.js';
import { runCommand } from '../support/run-command.js';

test('serves its tools with no database, masks what it quotes, and keeps to its folder', async () => {
  const cwd = await mkdtemp(join(tmpdir(), 'clauseway-mcp-'));
  onTestFinished(() => rm(cwd, { recursive: true }));
  await mkdir(join(cwd, 'work/policies'), { recursive: true });
  await writeFile(join(cwd, 'private.txt'), STORY);
  await writeFile(join(cwd, 'work/policies/passwords.txt'), PASSWORD_POLICY);
  await writeFile(join(cwd, 'work/backups.txt'), WEAK_BACKUP_POLICY);
  await writeFile(join(cwd, 'work/form.xlsx'), dropdownForm());
  await symlink(join(cwd, 'private.txt'), join(cwd, 'work/policies/link.txt'));
  const client = new Client({ name: 'test', version: '1' });
  const args = [packagePath('bin/clauseway.js'), 'mcp', '--root', 'work'];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd, env: process.env }));
  onTestFinished(() => client.close());
  const { names, call } = toolsOf(client);

  expect((await names()).join(' ')).toBe(
    'answer_questionnaire ask assess_folder check_claim get_clause list_standards review_document',
  );
  expect(await call('ask', { question: 'What does GDPR Art. 33 require?' })).toMatchObject({
    answer: expect.stringContaining('72 hours'),
    fit: 'answer',
    choices: expect.any(Array),
  });
  await expect(call('ask', { question: ' ' })).rejects.toThrow('is empty');
  expect((await call('get_clause', { standard: 'gdpr', clause: 'article 33' })).clause).toBe('Art. 33');
  await expect(call('get_clause', { standard: 'iso-27001', clause: 'A.5' })).rejects.toThrow('Nearest: A.5.1');
  const claim = { claim: 'Backups are encrypted.', passage: 'We do not encrypt backups.' };
  expect((await call('check_claim', claim)).label).toBe('contradicts');

  const standard = 'iso-27001';
  const review = JSON.stringify(await call('review_document', { path: 'backups.txt', standard }));
  expect([review.includes('[EMAIL_1]'), review.includes('@example.com')]).toEqual([true, false]);
  for (const path of ['../private.txt', 'policies/link.txt', 'missing.txt'])
    await expect(call('review_document', { path, standard })).rejects.toThrow('--root');
  const assessed = await call('assess_folder', { folder: 'policies', standard, verdicts: ['met', 'partial'] });
  expect(assessed).toMatchObject({ documents: 1, unread: [{ file: '1 linked file(s)' }] });
  expect(assessed.findings[0].quotes[0].file).toBe('passwords.txt');

  const form = { form: 'form.xlsx', folder: 'policies', out: 'filled.xlsx', limit: 1 };
  expect(await call('answer_questionnaire', form)).toMatchObject({ total: 4, rows: [{ cell: 'C3', answer: 'yes' }] });
  const { rows } = parseForm({ bytes: await readFile(join(cwd, 'work/filled.xlsx')), fileName: 'filled.xlsx' });
  expect(rows[0].existing.value).toBe('Yes');
  await expect(call('answer_questionnaire', form)).rejects.toThrow('exists already');
  expect((await readdir(cwd)).sort()).toEqual(['private.txt', 'work']);
});

test('answers a call that was piped in, prints nothing else, and ends with its input', async () => {
  const params = { name: 'list_standards', arguments: {} };
  const input = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params })}\n`;
  const { status, lines } = await runCommand(['mcp'], { input });
  expect([status, lines().length]).toEqual([0, 1]);
  expect(lines()[0].result.structuredContent.standards).toContainEqual(expect.objectContaining({ id: 'gdpr' }));
});
