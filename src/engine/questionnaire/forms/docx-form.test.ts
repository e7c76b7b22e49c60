import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { buildDocx, paragraph, run } from '../../../../test/support/inputs/sample-files.js';
import { BACKUPS, draft, MFA, RESTORE, VISITORS } from '../../../../test/support/inputs/sample-forms.js';
import { cellValues } from '../cell-values.js';
import { parseForm, writeForm } from './parse-form.js';

const cell = (text: string, properties = ''): string =>
  `<w:tc><w:tcPr>${properties}</w:tcPr>${text.startsWith('<') ? text : paragraph(text)}</w:tc>`;
const row = (...cells: string[]): string =>
  `<w:tr>${cells.map((one) => (one.startsWith('<w:tc>') ? one : cell(one))).join('')}</w:tr>`;
const table = (...rows: string[]): string => `<w:tbl>${rows.join('')}</w:tbl>`;

function fill(body: string, parts = {}) {
  const file = { bytes: buildDocx(body, parts), fileName: 'form.docx' };
  const { rows } = parseForm(file);
  const bytes = writeForm(
    file,
    rows.flatMap((one) => cellValues(one, draft('yes', 'A & B.'), 'en')),
  );
  const xml = strFromU8(unzipSync(bytes)['word/document.xml'] as Uint8Array);
  return {
    rows,
    xml,
    answers: parseForm({ ...file, bytes }).rows.map(({ existing }) => `${existing?.value}|${existing?.text}`),
  };
}

it('fills a table, past the cover, the instructions and a section', () => {
  const { rows, answers, xml } = fill(
    paragraph('Please provide an answer in every row.') +
      table(row('Supplier', ''), row('Date', '')) +
      table(
        row('No.', 'Question', 'Answer', 'Comments'),
        row(cell('Access', '<w:gridSpan w:val="4"/>')),
        row('1', MFA, cell('<w:p/>', '<w:shd w:fill="EEEEEE"/>'), ''),
        row('2', BACKUPS, 'No', 'Not yet.'),
      ),
  );
  expect(rows.map(({ sheet, cell }) => `${sheet} ${cell}`)).toEqual(['#2 C3', '#2 C4']);
  expect(answers).toEqual(['Yes|A & B.', 'No|Not yet.']);
  expect(xml).toContain('<w:shd w:fill="EEEEEE"/>');
});

it('takes its value from a dropdown, and leaves the dropdown', () => {
  const list =
    '<w:dropDownList><w:listItem w:displayText="Pick" w:value=""/><w:listItem w:value="YES"/><w:listItem w:value="NO"/></w:dropDownList>';
  const control = (content: string): string =>
    `<w:sdt><w:sdtPr><w:showingPlcHdr/>${list}</w:sdtPr><w:sdtContent>${content}</w:sdtContent></w:sdt>`;
  const { rows, answers, xml } = fill(
    table(
      row('Question', 'Answer'),
      row(MFA, control(paragraph('Pick'))),
      row(BACKUPS, `<w:p>${control(run('Pick'))}</w:p>`),
    ),
  );
  expect(rows[0]?.options).toEqual(['YES', 'NO']);
  expect(answers).toEqual(['YES|', 'YES|']);
  expect(xml.split(list)).toHaveLength(3);
});

it('answers numbered questions under each, or after their label', () => {
  const numbering =
    '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>';
  const numbered = (text: string): string =>
    paragraph(text, '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>');
  const { rows, answers, xml } = fill(
    [
      numbered('Access control'),
      numbered(MFA),
      paragraph('This includes contractors.'),
      numbered(BACKUPS),
      paragraph('Answer: ________'),
      numbered(RESTORE),
      paragraph('Answer:'),
      paragraph('From tape.'),
      numbered(VISITORS),
      paragraph('No, we have no office.'),
    ].join(''),
    { numbering },
  );
  expect(rows.map(({ id, question }) => `${id} ${question}`)).toEqual([
    `2 ${MFA}`,
    `3 ${BACKUPS}`,
    `4 ${RESTORE}`,
    `5 ${VISITORS}`,
  ]);
  expect(answers).toEqual(['Yes. A & B.|', 'Yes. A & B.|', 'From tape.|', 'No, we have no office.|']);
  expect(xml).not.toContain('___');
});
