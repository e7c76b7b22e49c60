import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { buildWorkbook } from '../../../test/support/inputs/build-workbook.js';
import { buildDocx, buildPdf, paragraph, run } from '../../../test/support/inputs/sample-files.js';
import { parseDocument } from './parse-document.js';
import { wordsOf } from './passages/passage-words.js';
import { splitPassages } from './passages/split-passages.js';

const RULE = 'Lamps are lit at dusk.';
const textOf = async (bytes, name) => (await parseDocument(bytes, name, {})).text;

async function passagesOf(bytes, name) {
  const document = await parseDocument(bytes, name, {});
  return (await splitPassages(document)).map((passage) => ({ ...passage, words: wordsOf(document.text, passage) }));
}
const wordsIn = async (bytes, name) => (await passagesOf(bytes, name)).map(({ words }) => words);

describe('a Word file', () => {
  const styled = (text, properties) => `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
  const line = (...runs) => `<w:p>${runs.join('')}</w:p>`;
  const docxText = (body, parts?) => textOf(buildDocx(body, parts), 'a.docx');
  const row = (...cells) =>
    `<w:tr>${cells.map((cell) => `<w:tc>${cell.startsWith('<') ? cell : paragraph(cell)}</w:tc>`).join('')}</w:tr>`;
  const field = (data) =>
    `<w:r><w:fldChar w:fldCharType="begin"><w:ffData>${data}</w:ffData></w:fldChar></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>`;

  test('loses what is struck through or hidden, directly or by a style', async () => {
    const styles = `<w:style w:styleId="Tip"><w:rPr><w:vanish/></w:rPr></w:style><w:style w:styleId="Aside"><w:basedOn w:val="Tip"/></w:style>`;
    const body = [
      line(
        run('Lamps are lit '),
        styled('at noon', '<w:dstrike/>'),
        styled('soon', '<w:rStyle w:val="Tip"/>'),
        run('at dusk.'),
      ),
      paragraph('Delete this hint.', '<w:pStyle w:val="Aside"/>'),
      line(
        '<w:pPr><w:pStyle w:val="Tip"/></w:pPr>',
        styled('Shown again.', '<w:vanish w:val="0"/><w:strike w:val="false"/>'),
      ),
    ];
    expect(await docxText(body.join(''), { styles })).toBe(`${RULE}\n\nShown again.`);
  });

  test('keeps its figures and signs', async () => {
    const body = line(
      run('Keep logs 30'),
      styled('4', '<w:vertAlign w:val="superscript"/>'),
      run(' days, with '),
      '<w:r><w:sym w:font="Symbol" w:char="F0B3"/></w:r>',
      run(' 2 and '),
      styled('\uF0A3', '<w:rFonts w:ascii="Symbol"/>'),
      run(' 5 copies.'),
    );
    expect(await docxText(body)).toBe('Keep logs 30^4 days, with ≥ 2 and ≤ 5 copies.');
    expect(await wordsIn(buildDocx(body), 'a.docx')).toEqual(['Keep logs 30 days, with ≥ 2 and ≤ 5 copies.']);
  });

  test('keeps the values of legacy form fields', async () => {
    const boxes = ['<w:default w:val="1"/>', '<w:default w:val="1"/><w:checked w:val="0"/>'].map((state) =>
      line(field(`<w:checkBox>${state}</w:checkBox>`), run(RULE)),
    );
    const list = field(
      '<w:ddList><w:result w:val="1"/><w:listEntry w:val="Done"/><w:listEntry w:val="Open"/></w:ddList>',
    );
    expect(await docxText(boxes.join('') + line(run('State: '), list))).toBe(`☒ ${RULE}\n☐ ${RULE}\n\nState: Open`);
  });

  test('gives each cell its column, also when cells are empty, merged or long', async () => {
    const long = `${'The keeper checks the wicks and the oil with care. '.repeat(9)}${RULE}`;
    const rows = [
      row('Lamp checks'),
      row('Rule', 'Yes', 'No'),
      row(RULE, '', 'X'),
      row(long, '', '<w:tcPr><w:vMerge/></w:tcPr><w:p/>'),
    ];
    const words = await wordsIn(buildDocx(`<w:tbl>${rows.join('')}</w:tbl>`), 'a.docx');
    expect(words).toContain(`Rule: ${RULE} | No: X`);
    expect(words.at(-1)).toBe(`No: X | Rule: ${RULE}`);
  });

  test('takes no row of statements for a header', async () => {
    const table = `<w:tbl>${row('Lamps are lit', 'Not done')}${row('Bells are rung', 'Done')}</w:tbl>`;
    expect(await wordsIn(buildDocx(table), 'a.docx')).toEqual(['Lamps are lit | Not done', 'Bells are rung | Done']);
  });

  const withChunk = (name, content) => {
    const files = unzipSync(buildDocx(`${paragraph('First.')}<w:altChunk r:id="aFChunk"/>`, { aFChunk: '' }));
    const links = 'word/_rels/document.xml.rels';
    const relinked = strToU8(Buffer.from(files[links]).toString().replace('aFChunk.xml', name));
    return zipSync({ ...files, [links]: relinked, [`word/${name}`]: Buffer.from(content) });
  };

  test.each([
    ['c.html', `<html><body><p>${RULE}<s> At noon.</s></p></body></html>`],
    [
      'c.mht',
      'MIME-Version: 1.0\nContent-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n<p>Lamps are l=\nit at dusk.</p>',
    ],
    ['c.docx', buildDocx(paragraph(RULE))],
    ['c.txt', RULE],
  ])('holds an inserted %s', async (name, content) => {
    expect(await textOf(withChunk(name, content), 'a.docx')).toBe(`First.\n\n${RULE}`);
  });

  test('is refused if an inserted part cannot be read', async () => {
    await expect(textOf(withChunk('c.rtf', '{\\rtf1 Lamps}'), 'a.docx')).rejects.toThrow('save it again');
  });

  const [RENDERED, FORCED] = ['<w:r><w:lastRenderedPageBreak/></w:r>', '<w:r><w:br w:type="page"/></w:r>'];
  test.each([
    [
      'those that Word noted',
      [line(run('One. '), RENDERED, run('Two.')), line(FORCED), line(RENDERED, run('Three.'))],
      [1, 2, 3],
    ],
    ['forced breaks between short pages', [line(run('One.'), FORCED, FORCED), line(run('Three.'))], [1, 3]],
    [
      'none, where a page may have filled up unnoted',
      [line(run(`${'word '.repeat(400)}.`), FORCED), line(run('Last.'))],
      [null],
    ],
    ['none, where it records none', [line(run('One.'))], [null]],
  ])('has as pages %s', async (_, body, pages) => {
    expect([...new Set((await passagesOf(buildDocx(body.join('')), 'a.docx')).map(({ page }) => page))]).toEqual(pages);
  });
});

describe('a PDF', () => {
  const text = (x, y, words, size = 11, more = '') => `BT /Text ${size} Tf ${more} ${x} ${y} Td (${words}) Tj ET `;
  const pdf = (content) => buildPdf([{ content: Buffer.from(content, 'latin1') }]);
  const pdfText = (content) => textOf(pdf(content), 'a.pdf');
  const base = text(60, 700, RULE);

  test('loses struck words, but not underlined ones or those that a border crosses', async () => {
    expect(
      await pdfText(`${base}${text(60, 660, 'Bells are rung.')} 60 663.5 m 131 663.5 l S 60 698 m 170 698 l S`),
    ).toBe(RULE);
    expect(await pdfText(`${base} 20 703 m 570 703 l S`)).toBe(RULE);
  });

  test('keeps a figure that is drawn twice or has a note', async () => {
    const figure = `${text(60, 700, 'Keep logs')}${text(112, 700, '30')}`;
    expect(await pdfText(`${figure}${text(112.4, 700, '30')}${text(128, 700, 'days.')}`)).toBe('Keep logs 30 days.');
    expect(await pdfText(`${figure}${text(124.5, 704, '4', 7)}${text(132, 700, 'days.')}`)).toBe(
      'Keep logs 30^4 days.',
    );
  });

  test('joins letter-spaced words', async () => {
    expect(await pdfText(text(60, 700, RULE, 11, '4 Tc'))).toBe(RULE);
  });

  const halves = [
    'The keeper lights the lamp at dusk and puts it',
    'out at dawn, and then writes both times in the',
    'book that lies on the table by the stairs, once',
    'the lens is covered.',
  ];
  const lines = (between) => halves.map((half, at) => text(80, 700 - at * 14, half) + between(at)).join('');

  test('keeps a watermark and line numbers out of a sentence', async () => {
    const mark = 'BT /Text 60 Tf 0.7 0.7 -0.7 0.7 150 400 Tm (DRAFT) Tj ET ';
    expect(await wordsIn(pdf(lines((at) => (at === 1 ? mark : ''))), 'a.pdf')).toEqual([halves.join(' ')]);
    expect(await pdfText(lines((at) => text(40, 700 - at * 14, at + 8)))).toBe(halves.join(' '));
  });

  test("keeps a table's empty cell, and its numbers", async () => {
    const row = (y, ...cells) => cells.map((cell, at) => (cell ? text([40, 80, 300, 380][at], y, cell) : '')).join('');
    const rows = [1, 2, 3].map((number) => row(700 - number * 30, number, RULE, '', 'X'));
    expect((await wordsIn(pdf(row(700, '#', 'Rule', 'Yes', 'No') + rows.join('')), 'a.pdf'))[0]).toBe(
      `#: 1 | Rule: ${RULE} | No: X`,
    );
  });

  test('is read by OCR where its font maps letters wrongly', async () => {
    const names = [...'abcdefghijklmnopqrstuvwxyz'].map(
      (_, at) => `<${(97 + at).toString(16)}> <00${(65 + ((at + 3) % 26)).toString(16)}>`,
    );
    const toUnicode = `begincmap 1 begincodespacerange <00> <FF> endcodespacerange 26 beginbfchar ${names.join(' ')} endbfchar endcmap`;
    const document = await parseDocument(buildPdf([{ lines: halves }], { toUnicode }), 'a.pdf', {});
    expect(document).toMatchObject({ ocrPages: [1], text: expect.stringContaining('lights the lamp at dusk') });
  }, 60_000);
});

test('a passage knows the heading that holds its own, but not the title', async () => {
  const markdown = `# Lamp policy\n\n## Known gaps\n\n### Lamps\n\n${RULE}\n\n## Rules\n\n${RULE}`;
  const numbered = `1 Scope\n\n${RULE}\n\n2 Known gaps\n\n2.1 Lamps\n\n${RULE}`;
  const headingsOf = async (source) => (await passagesOf(Buffer.from(source), 'a.md')).map(({ heading }) => heading);
  expect(await headingsOf(markdown)).toEqual(['Known gaps › Lamps', 'Rules']);
  expect(await headingsOf(numbered)).toEqual(['1 Scope', '2 Known gaps › 2.1 Lamps']);
});

test('a register is read row by row, from XLSX or CSV', async () => {
  const rows = [
    ['Lamp register'],
    [],
    ['Area', 'Control', 'Status'],
    ['Tower', RULE, 'Done'],
    ['', 'Bells are rung in fog.', 'Open'],
  ];
  const book = buildWorkbook({
    Lamps: { rows, merged: ['A4:A5'] },
    Old: { hidden: true, rows: [['Secret words here.']] },
  });
  expect(await wordsIn(book, 'a.xlsx')).toEqual([
    `Area: Tower | Control: ${RULE} | Status: Done`,
    'Area: Tower | Control: Bells are rung in fog. | Status: Open',
  ]);
  const csv = Buffer.from(rows.map((row) => row.join(';')).join('\r\n'));
  expect((await wordsIn(csv, 'a.csv')).at(-1)).toBe('Control: Bells are rung in fog. | Status: Open');
});
