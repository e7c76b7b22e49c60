import { describe, expect, it } from 'vitest';
import { buildDocx, paragraph, run, sampleFile } from '../../../../test/support/inputs/sample-files.js';
import { POLICIES } from '../../../../test/support/samples/policies.js';
import { readDocx } from './read-docx.js';

async function blocksOf(file: Uint8Array): Promise<string[][]> {
  const { text, blocks } = await readDocx(file);
  return blocks.map(({ kind, start, end }) => [kind, text.slice(start, end)]);
}

const textOf = async (body: string, parts = {}) => (await readDocx(buildDocx(body, parts))).text;

describe('readDocx', () => {
  it('reads a file from LibreOffice block by block', async () => {
    const { header, title, sections, bullets, table } = POLICIES.en;
    expect(await blocksOf(sampleFile('policy-en.docx'))).toEqual([
      ['margin', header],
      ['heading', title],
      ...sections.flatMap(([heading, text]) => [
        ['heading', heading],
        ['paragraph', text],
      ]),
      ...bullets.map((item) => ['list-item', `• ${item}`]),
      ...table.map((row) => ['table-row', row.join(' | ')]),
    ]);
  });

  it('takes tracked changes as accepted', async () => {
    const body = `<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>${run('Backups are ')}<w:del><w:r><w:delText>not </w:delText></w:r></w:del></w:p>
      <w:p><w:moveFrom>${run('rarely ')}</w:moveFrom><w:ins>${run('encrypted.')}</w:ins></w:p>
      <w:tbl><w:tr><w:trPr><w:del/></w:trPr><w:tc>${paragraph('An old row.')}</w:tc></w:tr></w:tbl>`;
    expect(await textOf(body)).toBe('Backups are encrypted.');
  });

  it('leaves out hidden text and field codes, and keeps what fields and content controls show', async () => {
    const field = (type: string): string => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
    const body = `<w:sdt><w:sdtContent><w:p>${run('See ')}<w:r><w:rPr><w:vanish/></w:rPr><w:t>secretly </w:t></w:r>
      ${field('begin')}<w:r><w:instrText>REF plan</w:instrText></w:r>${field('separate')}${run('the plan.')}${field('end')}</w:p></w:sdtContent></w:sdt>`;
    expect(await textOf(body)).toBe('See the plan.');
  });

  it('reads a text box once, and a note after the paragraph that cites it', async () => {
    const box = `<w:txbxContent>${paragraph('Call the duty officer.')}</w:txbxContent>`;
    const body = `<w:p>${run('Report incidents.')}<w:r><w:footnoteReference w:id="2"/>
      <mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r></w:p>${paragraph('The end.')}`;
    const footnotes = `<w:footnote w:id="2">${paragraph('Within one hour.')}</w:footnote>`;
    expect((await textOf(body, { footnotes })).split('\n\n')).toEqual([
      'Report incidents.',
      'Call the duty officer.',
      'Within one hour.',
      'The end.',
    ]);
  });

  it('works out automatic numbers, through styles and restarts', async () => {
    const level = (depth: number, format: string, text: string): string =>
      `<w:lvl w:ilvl="${depth}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
    const numbering = `<w:abstractNum w:abstractNumId="0">${level(0, 'decimal', '%1.')}${level(1, 'lowerRoman', '%1(%2)')}</w:abstractNum>
      <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
      <w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride></w:num>`;
    const list = (id: number, depth: number): string =>
      `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${id}"/></w:numPr>`;
    const styles = `<w:style w:styleId="Titre1"><w:name w:val="heading 1"/><w:pPr>${list(1, 0)}</w:pPr></w:style>`;
    const heading = '<w:pStyle w:val="Titre1"/>';
    const body = [
      paragraph('Scope', heading),
      paragraph('Staff', list(1, 1)),
      paragraph('Guests', list(1, 1)),
      paragraph('Roles', heading),
      paragraph('Owners', list(1, 1)),
      paragraph('Annex', list(2, 0)),
    ];
    expect(await blocksOf(buildDocx(body.join(''), { numbering, styles }))).toEqual([
      ['heading', '1. Scope'],
      ['list-item', '1(i) Staff'],
      ['list-item', '1(ii) Guests'],
      ['heading', '2. Roles'],
      ['list-item', '2(i) Owners'],
      ['list-item', '7. Annex'],
    ]);
  });

  it('marks the table of contents, and keeps a sentence in a heading style as evidence', async () => {
    const body =
      paragraph('Backups 4', '<w:pStyle w:val="TOC1"/>') +
      paragraph('Backups are tested every month.', '<w:pStyle w:val="Heading2"/>');
    expect((await blocksOf(buildDocx(body))).map(([kind]) => kind)).toEqual(['contents', 'paragraph']);
  });
});
