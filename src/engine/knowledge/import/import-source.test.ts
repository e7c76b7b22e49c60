import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { packagePath } from '../../package-path.js';
import { findDuties } from './find-duties.js';
import { importSource } from './import-source.js';

const read = async (content, name = 'Rules.csv') => (await importSource(Buffer.from(content), name)).source;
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
    await expect(read(content)).rejects.toThrow(`Row ${row} has a text but no id`);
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
  ['just,some\nwords,here', /No column of ids/],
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

test('an older EUR-Lex page, of plain paragraphs, gives its articles', async () => {
  const lines = [
    'A recital.',
    'Article 1',
    'Lamps',
    'Keepers shall dim lamps.',
    'Article 2',
    'Ships are exempt.',
    'Done at Brussels.',
  ];
  expect(flat(await read(`<html><p>${lines.join('</p><p>')}</p></html>`))).toEqual([
    ['Art. 1', 'Lamps', 'Keepers shall dim lamps.'],
    ['Art. 2', '', 'Ships are exempt.'],
  ]);
});

test.each([{ values: ['daily'] }, { constraints: [{ description: 'daily' }] }])(
  'an OSCAL parameter takes %j',
  async (set) => {
    const parts = [{ name: 'statement', prose: 'Trim wicks {{ insert: param, p1 }}.' }];
    const controls = [{ id: 'lw-1', params: [{ id: 'p1', label: 'frequency', ...set }], parts }];
    const source = await read(JSON.stringify({ catalog: { metadata: { title: 'Lamp rules' }, controls } }));
    expect(flat(source)[0][2]).toBe('Trim wicks daily.');
  },
);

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

test.each([
  [
    ['Artigo 1.<span class="oj-super">o</span>', 'Artigo 2.º', 'Artigo 2.<sup>o</sup>-A', 'Artigo 2.º-B', 'Artigo 3.°'],
    '1-A.',
  ],
  [['Article premier', 'Article 2', 'Article 2&nbsp;<i>bis</i>', 'Article 2 ter', 'Article 3'], '1 bis.'],
  [['Artículo 1', 'Artículo 2', 'Artículo 2 bis', 'Artículo 2 <i>ter</i>', 'Artículo 3'], '1 <i>bis</i>.'],
  [['Artikel 1', 'Artikel 2', 'Artikel 2a', 'Artikel 2b', 'Artikel 3'], '(1a)'],
])('the headings %j give the same ids', async (headings, inserted) => {
  const articles = headings.map(
    (heading) => `<p class="oj-ti-art">${heading}</p><p>1. One.</p><p>${inserted} Two.</p>`,
  );
  const { clauses } = await read(`<html>${articles.join('')}</html>`);
  expect(clauses.map(({ id }) => id)).toEqual(['Art. 1', 'Art. 2', 'Art. 2a', 'Art. 2b', 'Art. 3']);
  expect(clauses[2].paragraphs.map(({ ref }) => ref)).toEqual(['Art. 2a(1)', 'Art. 2a(1a)']);
});

test('OSCAL in XML, with "Title (ID)" labels and a statement that an inner control holds', async () => {
  const control = (title, label, inside) =>
    `<control id="x"><title>${title}</title><prop name="label" value="${label}"/>${inside}</control>`;
  const statement = (inside) => `<part name="statement">${inside}</part>`;
  const item = `<part name="item"><prop name="label" value="SR-01.02.a"/>
    <p>Trim <em>wicks</em> &amp; ropes <insert type="param" id-ref="p1"/>.</p></part>`;
  const parameter = '<param id="p1"><select><choice>daily</choice><choice>weekly</choice></select></param>';
  const long = 'Care of the lamp, its lens and its 2 spare burners';
  const xml = `<?xml version="1.0"?><catalog xmlns="http://csrc.nist.gov/ns/oscal/1.0">
    <metadata><title>Lamp rules</title></metadata><group><title>Lamps</title>
    ${control(long, `${long} (01.02)`, parameter + statement('') + control('SR-01.02', 'SR-01.02', statement(item)))}
    ${control('Oil', 'LW-2 (1)', statement('<p>Store oil.</p>'))}</group></catalog>`;
  expect(flat(await read(xml))).toEqual([
    ['01.02', long, 'a. Trim wicks & ropes [daily / weekly].'],
    ['LW-2 (1)', 'Oil', 'Store oil.'],
  ]);
  await expect(read(xml.slice(0, -30))).rejects.toThrow('cut short');
});

const reference = packagePath('../shared/reference');
test.skipIf(!existsSync(reference)).each([
  ['law/eu/gdpr/gdpr.en.consolidated.html', 99, 'Art. 33', '72 hours'],
  ['law/eu/gdpr/gdpr.fr.oj.xhtml', 99, 'Art. 33', '72 heures'],
  ['law/eu/dora/dora.en.oj.xhtml', 64, 'Art. 26', '3 years'],
  ['law/eu/ai-act/ai-act.en.consolidated-2026-07-27.html', 133, 'Annex III', 'Biometrics'],
  ['nist/sp800-53r5-high-baseline.oscal.json', 370, 'AC-2(1)', 'automated'],
  ['nist/csf-2.0.oscal.xml', 219, 'GV.OC', 'stakeholder expectations'],
  ['nist/sp800-171r3.oscal.xml', 97, '03.09.01', 'b. Rescreen individuals in accordance with [conditions]'],
  ['nist/sp800-53r5-catalog.xlsx', 1007, 'AC-7', 'logon'],
  ['nist/csf-2.0-export.xlsx', 106, 'GV.OC-01', 'mission'],
])('the official %s (skipped without the reference texts)', async (file, count, id, phrase) => {
  const clauses = flat(await read(readFileSync(`${reference}/${file}`), file));
  expect(clauses).toHaveLength(count);
  expect(clauses.find(([found]) => found === id)[2]).toContain(phrase);
});

test("a law's duty has a whole modal verb", () => {
  const duties = ['El titular deberá apagar la luz.', 'Los titulares deberán avisar.', '持有人应当关灯。'];
  const paragraphs = [...duties, 'El titular debería descansar.'].map((text) => ({ text }));
  expect(findDuties({ id: 'Art. 1', title: '', paragraphs }, true).map(({ wording }) => wording)).toEqual(duties);
});
