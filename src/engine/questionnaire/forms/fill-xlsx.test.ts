import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it, onTestFinished } from 'vitest';
import { buildForm } from '../../../../test/support/inputs/build-form.js';
import {
  BACKUPS,
  computedForm,
  draft,
  dropdownForm,
  MFA,
  markedForm,
  wholeComputedForm,
} from '../../../../test/support/inputs/sample-forms.js';
import type { RowDraft } from '../../../contract/documents/questionnaires.js';
import { readXlsx } from '../../tables/read-xlsx.js';
import { cellValues } from '../cell-values.js';
import { editParts } from './edit-xml.js';
import { parseForm, writeForm } from './parse-form.js';

function fill(bytes: Uint8Array, draftOf: (at: number) => RowDraft) {
  const file = { bytes, fileName: 'form.xlsx' };
  const values = parseForm(file).rows.flatMap((row, at) => cellValues(row, draftOf(at), 'en'));
  return { values, filled: writeForm(file, values) };
}
const partsOf = (bytes: Uint8Array): Record<string, string> =>
  Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, part]) => [name, strFromU8(part)]));
const cellsOf = (bytes: Uint8Array, name: string) => readXlsx(bytes).find((sheet) => sheet.name === name)?.rows ?? [];

it.each([dropdownForm, markedForm, computedForm])('changes only the answer cells of $name', (build) => {
  const { filled, values } = fill(build(), () => draft('yes', 'We do & always <did> 🔒.'));
  const ours = /<c (r="\w+" s="1") t="inlineStr">.*?<\/c>/g;
  const parts = Object.entries(partsOf(filled));
  expect(parts.flatMap(([, xml]) => xml.match(ours) ?? [])).toHaveLength(values.length);
  const bare = ([name, xml]: [string, string]) => [
    name,
    xml
      .replace(ours, '<c $1/>')
      .replace(' fullCalcOnLoad="1"', '')
      .replace(/(?<=<\/f>)<v>.*?<\/v>/g, ''),
  ];
  expect(parts.map(bare)).toEqual(Object.entries(partsOf(build())).map(bare));
  expect(partsOf(filled)['xl/workbook.xml']).toContain('<calcPr calcId="191029" fullCalcOnLoad="1"/>');
});

it("writes the list's own values, never a part as a yes, and keeps an answer", () => {
  const drafts = [
    draft('yes', 'Always.'),
    draft('partial', 'Tapes only.'),
    draft('yes', 'Lost.'),
    draft('unstated', '', { option: 'NA' }),
  ];
  const { filled } = fill(dropdownForm(), (at) => drafts[at] as RowDraft);
  expect(
    cellsOf(filled, 'Form v4.0')
      .slice(2, 6)
      .map((row) => [row[2], row[4]]),
  ).toEqual([
    ['Yes', 'Always.'],
    ['', 'Partly. Tapes only.'],
    ['No', 'We have no office.'],
    ['NA', ''],
  ]);
});

it('reads and fills a workbook of the size of HECVAT, each question once', () => {
  const { filled } = fill(wholeComputedForm(), () => draft('yes'));
  const { rows, sheets } = parseForm({ bytes: filled, fileName: 'form.xlsx' });
  expect(sheets.map(({ included }) => Number(included)).join('')).toBe('111111110000000');
  expect([rows.length, new Set(rows.map(({ id }) => id)).size]).toEqual([340, 340]);
  expect(rows.filter(({ options }) => options?.join() === 'Yes,No')).toHaveLength(332);
  expect(new Set(rows.map(({ cell, existing }) => `${cell[0]} ${existing?.value}`))).toEqual(new Set(['C Yes']));
  expect(cellsOf(filled, '(backend scoring)').flat()).not.toContain('0');
});

it('marks one column', () => {
  const { filled } = fill(markedForm(), (at) => draft(at === 1 ? 'no' : 'yes'));
  expect(
    cellsOf(filled, 'Form v3')
      .slice(4)
      .map((row) => row.slice(5, 8).join()),
  ).toEqual(['X,,', ',X,', ',x,']);
});

it('adds missing cells in order, as text whatever they start with, and spares a formula', () => {
  const bytes = buildForm({
    A: [['Question', 'Answer', 'Notes', 'Score'], [MFA, undefined, undefined, { formula: 'B2', value: '' }], [BACKUPS]],
  });
  const texts = { C2: '=1+1', B2: '@SUM(A1)', D2: 'Lost', C3: '_x0041_ \u0007bell', B3: '+1' };
  const values = Object.entries(texts).map(([cell, text]) => ({ sheet: 'A', cell, text }));
  const filled = writeForm({ bytes, fileName: 'form.xlsx' }, [...values, ...values]);
  const xml = partsOf(filled)['xl/worksheets/sheet1.xml'] ?? '';
  expect(xml.match(/(?<=<c r=")\w[23]/g)?.join()).toBe('A2,B2,C2,D2,A3,B3,C3');
  expect(xml.match(/<f>.*?<\/f>/g)).toEqual(['<f>B2</f>']);
  expect(cellsOf(filled, 'A').slice(1)).toEqual([
    [MFA, '@SUM(A1)', '=1+1', ''],
    [BACKUPS, '+1', '_x0041_ bell', ''],
  ]);
});

it('drops the saved value of each formula that depends on an answer, and of no other', () => {
  const follows = [
    'Form!B2',
    "SUM('form'!$B:$B)",
    'A1+1',
    'COUNTA(given)',
    'INDIRECT("B2")',
    'VLOOKUP(D1,Form!A1:B30,2,0)',
  ];
  const stands = ['B2', 'Form!B3', '"Form!B2"', 'LOG10(2)', 'VLOOKUP(LEFT(D1,2),Form!$A$1:$C$30,3,0)'];
  const rows = [...follows, ...stands].map((formula) => [{ formula, value: 'old' }]);
  const bytes = buildForm({ Form: [['Question', 'Answer'], [MFA]], Sums: rows }, { Given: 'Form!$B$1:$B$2' });
  const { filled } = fill(bytes, () => draft('yes'));
  expect(cellsOf(filled, 'Sums').flat()).toEqual([...follows.map(() => ''), ...stands.map(() => 'old')]);
});

it('follows a formula that several cells share', () => {
  const score = { formula: 'B2', value: 'old' };
  const bytes = buildForm({
    A: [
      ['Question', 'Answer', 'Score'],
      [MFA, 'No', score],
      [BACKUPS, '', score],
    ],
  });
  const tags = ['<f t="shared" ref="C2:C3" si="0">B2</f>', '<f t="shared" si="0"/>'];
  const share = (xml: string): string => xml.replaceAll('<f>B2</f>', () => tags.shift() ?? '');
  const { filled } = fill(editParts(bytes, new Map([['xl/worksheets/sheet1.xml', share]])), () => draft('yes'));
  expect(cellsOf(filled, 'A').map((row) => row[2])).toEqual(['Score', 'old', '']);
});

it('opens in LibreOffice, whose formulas then follow the answers', ({ skip }) => {
  skip(spawnSync('soffice', ['--version']).status !== 0, 'LibreOffice (soffice) is not installed');
  const folder = mkdtempSync(join(tmpdir(), 'clauseway-form-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'form.xlsx'), fill(computedForm(), () => draft('yes', '=1+1')).filled);
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
  execFileSync('soffice', [profile, '--headless', '--convert-to', 'xlsx', '--outdir', 'saved', 'form.xlsx'], {
    cwd: folder,
    stdio: 'ignore',
  });
  const saved = readFileSync(join(folder, 'saved/form.xlsx'));
  expect(cellsOf(saved, 'Product')[15]?.slice(0, 5)).toEqual(['CHNG-01', `${MFA}*`, 'Yes', '=1+1', 'Name the tool.']);
  expect(cellsOf(saved, 'Institution Evaluation')[1]?.[2]).toBe('Yeses: 2');
  const { rows } = parseForm({ bytes: saved, fileName: 'form.xlsx' });
  expect(rows.find(({ id }) => id === 'CHNG-02')).toMatchObject({
    options: ['Yes', 'No', 'N/A'],
    existing: { value: 'Yes' },
  });
});
