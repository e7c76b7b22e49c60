import { strToU8, zipSync } from 'fflate';
import { buildDocx, buildPdf, paragraph } from './sample-files.js';

/** `rows` is SpreadsheetML; `shared` is the one text that cells of type `s` can show. */
export function buildXlsx(rows: string, shared = ''): Buffer {
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets><sheet name="Rules" sheetId="1" r:id="s"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="s" Type="${type}/worksheet" Target="sheet.xml"/>
      <Relationship Id="t" Type="${type}/sharedStrings" Target="sharedStrings.xml"/></Relationships>`,
    'xl/sharedStrings.xml': `<sst><si><t>${shared}</t></si></sst>`,
    'xl/sheet.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))));
}

const nest = (open: string, close: string, depth: number): string => open.repeat(depth) + close.repeat(depth);
const oscal = (catalog: string) => Buffer.from(`{"catalog":{"metadata":{"title":"Rules"},${catalog}}}`);

function unfoldingOscal(): Buffer {
  const inserts = (id: number): string => `{{ insert: param, p${id} }}`.repeat(1000);
  const params = [0, 1, 2].map((id) => ({ id: `p${id}`, select: { choice: [inserts(id + 1)] } }));
  const controls = [{ id: 'a-1', params, parts: [{ name: 'statement', prose: inserts(0) }] }];
  return oscal(`"controls":${JSON.stringify(controls)}`);
}

type Oversized = [fileName: string, refusal: string, build: () => Buffer];

/** Small files that would take gigabytes or minutes to read whole, each with the words that name its limit. */
export const OVERSIZED_DOCUMENTS: Oversized[] = [
  ['sixteen-pictures.pdf', '80 million pixels', () => buildPdf([{ squares: { count: 16, side: 6000 } }])],
  ['one-picture.pdf', '80 million pixels', () => buildPdf([{ squares: { count: 1, side: 12_000 } }])],
  // A mask escapes the count of pixels, and is decoded outside the heap: only the limit on the whole process stops it.
  ['masks.pdf', '1,024 MB', () => buildPdf([{ squares: { count: 2, side: 20_000, asMasks: true } }])],
  ['paragraphs.docx', '4,000,000 elements', () => buildDocx('<w:p/>'.repeat(4_000_001))],
  ['nested.docx', '400 levels', () => buildDocx(nest('<w:sdt>', '</w:sdt>', 50_000))],
  ['long.docx', '6,000,000 characters', () => buildDocx(paragraph('a '.repeat(3_000_001)))],
  ['line-ends.txt', '6,000,000 characters', () => Buffer.from(`a${'\n'.repeat(6_000_000)}`)],
];

export const OVERSIZED_SOURCES: Oversized[] = [
  ['far-cell.xlsx', '1,000,000 cells', () => buildXlsx('<row r="90000"><c r="XFD90000"><v>1</v></c></row>')],
  ['far-row.xlsx', '100,000 rows', () => buildXlsx('<row r="900000000"/>')],
  [
    'one-text.xlsx',
    '6,000,000 characters',
    () => {
      const row = (at: number): string => `<row r="${at}"><c r="A${at}" t="s"><v>0</v></c></row>`;
      return buildXlsx(Array.from({ length: 5000 }, (_, at) => row(at + 1)).join(''), 'a '.repeat(500_000));
    },
  ],
  ['commas.csv', '1,000,000 cells', () => Buffer.from(`id,text\n${','.repeat(5_000_000)}`)],
  ['rows.csv', '100,000 rows', () => Buffer.from(`id,text\n${'a\n'.repeat(200_000)}`)],
  ['groups.json', '400 levels', () => oscal(`"groups":[${nest('{"groups":[', ']}', 50_000)}]`)],
  ['values.json', '4,000,000 elements', () => oscal(`"groups":[${'0,'.repeat(4_000_000)}0]`)],
  ['parameters.json', '6,000,000 characters', unfoldingOscal],
  [
    'groups.xml',
    '400 levels',
    () =>
      Buffer.from(
        `<catalog xmlns="http://csrc.nist.gov/ns/oscal/1.0">${nest('<group>', '</group>', 50_000)}</catalog>`,
      ),
  ],
  ['nested.html', '400 levels', () => Buffer.from(`<html>${nest('<div>', '</div>', 400_000)}</html>`)],
  ['breaks.html', '4,000,000 elements', () => Buffer.from(`<html>${'<br>'.repeat(4_000_000)}</html>`)],
];
