import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { packagePath } from '../../package-path.js';
import { importSource } from './import-source.js';

const read = (content, name = 'Rules.csv') => importSource(Buffer.from(content), name);
const flat = ({ clauses }) =>
  clauses.map(({ id, title, paragraphs }) => [id, title, paragraphs.map(({ text }) => text).join('|')]);
const workbook = (rows) =>
  writeWorkbook(rows.map((row) => row.map((value) => (value === '' ? null : { value })))).toBuffer();

const RULES = [
  ['R-1', 'Accès', 'Badges are returned, and logged.'],
  ['R-2', 'Clés', 'Keys are counted.'],
];
const csv = (separator, header = ['id', 'title', 'text']) =>
  [header, ...RULES].map((row) => row.map((cell) => `"${cell}"`).join(separator)).join('\r\n');

describe('spreadsheets', () => {
  test.each([
    ['commas', csv(',')],
    ['semicolons and a byte order mark', `\ufeff${csv(';')}`],
    ['tabs in UTF-16', Buffer.from(`\ufeff${csv('\t')}`, 'utf16le')],
    ['the Western Windows code page', Buffer.from(csv(';'), 'latin1')],
    [
      'a title, empty rows and a note',
      `sep=;\nOur rules, 2026\n\n;;\n${csv(';').replace('\r\n"R-2', '\n;;\n\n"R-2')}\nInternal use only\n`,
    ],
    ['French headings', csv(';', ['Référence', 'Intitulé', 'Exigence'])],
    ['longer headings', csv(',', ['Control ID', 'Control Name', 'Control Text'])],
  ])('a CSV with %s', async (_, content) => {
    const source = await read(content);
    expect(flat(source)).toEqual(RULES);
    expect(source.name).toBe('Rules');
  });

  test.each([
    ['id,title,text\n,Access,Approve it.\nR-2,Backups,Test them.', 2],
    ['id,title,text\nR-1,Access,Approve it.\n,Backups,Test them.', 3],
  ])('a clause with no id is refused, not dropped or joined to another', async (content, row) => {
    await expect(read(content)).rejects.toThrow(`Row ${row} has a title and a text but no id`);
  });

  test('a workbook with a title row, and a clause that runs over merged cells', async () => {
    const bytes = await workbook([
      ['Our rules'],
      [''],
      ['No.', 'Name', 'Requirement'],
      ...RULES,
      ['', '', 'Spares too.'],
    ]);
    expect(flat(await read(bytes, 'rules.xlsx'))).toEqual([RULES[0], ['R-2', 'Clés', 'Keys are counted.|Spares too.']]);
  });

  test('5.10 stored as a number is refused, since it cannot be told from 5.1', async () => {
    const bytes = await workbook([
      ['id', 'text'],
      [5.1, 'One'],
      [5.1, 'Ten'],
    ]);
    await expect(read(bytes)).rejects.toThrow(
      'Rows 2 and 3 both have the id 5.1. If one is 5.10, format the id column as text.',
    );
  });
});

test.each([
  ['', /empty/],
  ['just,some\nwords,here', /No header row/],
  ['id,text\n', /no clause/],
  ['{"catalog":', /not valid JSON/],
  ['{"profile":{}}', /resolved catalogue/],
  ['<html><p>Hello</p></html>', /No article/],
  ['%PDF-1.7', /PDF/],
  ['PK\x03\x04broken', /XLSX/],
])('%j is refused with its cause', (content, message) => expect(read(content)).rejects.toThrow(message));

test('EUR-Lex HTML gives articles with their numbered paragraphs, and no recital or footnote', async () => {
  const html = `<html><body><p class="oj-normal">A recital.</p>
    <p class="oj-ti-section-1">CHAPTER I</p><p class="oj-ti-section-2">Lamps</p>
    <p class="oj-ti-art">Article 1</p><p class="oj-sti-art">Switching off</p>
    <p class="oj-normal">1.&nbsp;&nbsp;Keepers shall:</p><table><tr><td><p>(a)</p></td><td><p>dim lamps.</p></td></tr></table>
    <p class="modref">▼M1</p><p class="oj-normal">2. Ships are exempt.</p><p class="oj-note">A footnote.</p></body></html>`;
  expect((await read(html)).clauses).toEqual([
    {
      id: 'Art. 1',
      title: 'Switching off',
      group: 'Lamps',
      paragraphs: [
        { ref: 'Art. 1(1)', text: '1. Keepers shall: (a) dim lamps.' },
        { ref: 'Art. 1(2)', text: '2. Ships are exempt.' },
      ],
    },
  ]);
});

test('OSCAL gives controls with their parameters named, and none that is withdrawn', async () => {
  const statement = { name: 'statement', prose: 'Trim wicks {{ insert: param, p1 }}.' };
  const controls = [
    { id: 'lw-1', title: 'Wicks', params: [{ id: 'p1', label: 'frequency' }], parts: [statement] },
    { id: 'lw-2', title: 'Oil', props: [{ name: 'status', value: 'withdrawn' }] },
  ];
  const source = await read(
    JSON.stringify({ catalog: { metadata: { title: 'Lamp rules' }, groups: [{ title: 'Lamps', controls }] } }),
  );
  expect([source.name, ...flat(source)]).toEqual(['Lamp rules', ['LW-1', 'Wicks', 'Trim wicks [frequency].']]);
});

const reference = packagePath('../shared/reference');
test.skipIf(!existsSync(reference)).each([
  ['law/eu/gdpr/gdpr.en.consolidated.html', 99, 'Art. 33', '72 hours'],
  ['law/eu/gdpr/gdpr.fr.oj.xhtml', 99, 'Art. 33', '72 heures'],
  ['law/eu/dora/dora.en.oj.xhtml', 64, 'Art. 26', '3 years'],
  ['law/eu/ai-act/ai-act.en.consolidated-2026-07-27.html', 133, 'Annex III', 'Biometrics'],
  ['nist/sp800-53r5-high-baseline.oscal.json', 370, 'AC-2(1)', 'automated'],
  ['nist/sp800-53r5-catalog.xlsx', 1189, 'AC-7', 'logon'],
])('the official %s (skipped without the reference texts)', async (file, count, id, phrase) => {
  const clauses = flat(await read(readFileSync(`${reference}/${file}`), file));
  expect(clauses).toHaveLength(count);
  expect(clauses.find(([found]) => found === id)[2]).toContain(phrase);
});
