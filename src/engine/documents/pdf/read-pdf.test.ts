import { describe, expect, it } from 'vitest';
import { buildPdf, sampleFile } from '../../../../test/support/inputs/sample-files.js';
import { POLICIES } from '../../../../test/support/samples/policies.js';
import { lineJoiner } from './join-lines.js';
import { readPdf } from './read-pdf.js';

async function blocksOf(file: Uint8Array): Promise<string[][]> {
  const { text, blocks } = await readPdf(file, {});
  return blocks.map(({ kind, start, end }) => [kind, text.slice(start, end)]);
}

describe('readPdf', () => {
  it.each(['en', 'ar', 'zh'])('reads headings, paragraphs, lists and tables in %s', async (language) => {
    const { title, sections, bullets, table } = POLICIES[language];
    expect((await blocksOf(sampleFile(`policy-${language}.pdf`))).slice(1)).toEqual([
      ['heading', title],
      ...sections.flatMap(([heading, text]) => [
        ['heading', heading],
        ['paragraph', text],
      ]),
      ...bullets.map((item) => ['list-item', `• ${item}`]),
      ...table.map((row) => ['table-row', row.join(' | ')]),
    ]);
  });

  it('follows justified columns over pages, past the running header', async () => {
    const { header, title, sections, bullets } = POLICIES.en;
    const blocks = await blocksOf(sampleFile('columns-en.pdf'));
    expect(blocks.filter(([kind]) => kind === 'margin')).toEqual([['margin', header]]);
    const body = blocks.filter(([kind]) => kind !== 'margin').map(([, text]) => text);
    expect(body.join(' ')).toBe(
      [title, ...Array(6).fill(sections).flat(2), ...bullets.map((item) => `• ${item}`)].join(' '),
    );
  });

  it('finishes a sentence on the page where it began', async () => {
    const pages = [
      { lines: ['Keys are stored apart from the data and are'] },
      { lines: ['rotated yearly. Old keys are destroyed.'] },
    ];
    const { text, blocks } = await readPdf(buildPdf(pages), {});
    expect(blocks.map(({ page, start, end }) => [page, text.slice(start, end)])).toEqual([
      [1, 'Keys are stored apart from the data and are rotated yearly.'],
      [2, 'Old keys are destroyed.'],
    ]);
  });

  it.each(['en', 'de', 'zh', 'ar'])('recognises a scan in %s without being told the language', async (language) => {
    const { text, ocrPages } = await readPdf(sampleFile(`scan-${language}.pdf`), {});
    expect(ocrPages).toEqual([1]);
    expect(text).toContain(POLICIES[language].title);
    expect(text).toContain(POLICIES[language].sections[0][1].slice(0, 30));
  });

  it('recognises a scan that lies on its side', async () => {
    const sideways = sampleFile('scan-de.pdf').toString('latin1').replace('/Rotate 0/', '/Rotate 270/');
    expect((await readPdf(Buffer.from(sideways, 'latin1'), {})).text).toContain('Geschäftsführung');
  });

  it('names a page that holds something unreadable, but not a blank one', async () => {
    const outlines = { content: Buffer.from('10 10 m 20 30 l 30 10 l f\n'.repeat(50)) };
    const document = await readPdf(buildPdf([{ lines: ['Visitors sign in.'] }, {}, outlines]), {});
    expect(document).toMatchObject({ pages: 3, ocrPages: [], unreadPages: [3] });
  });
});

describe('lineJoiner', () => {
  it.each([
    ['infor-', 'mation', ['the information'], 'information'],
    ['authentica-', 'tion', [], 'authentication'],
    ['third-', 'party', [], 'third-party'],
    ['e-', 'mail', [], 'e-mail'],
    ['non-', 'EU', [], 'non-EU'],
    ['Zugangs-', 'und Zugriffsrechte', [], 'Zugangs- und Zugriffsrechte'],
  ])('joins %s and %s', (text, next, elsewhere, joined) => {
    expect(lineJoiner([text, next, ...elsewhere])(text, next)).toBe(joined);
  });
});
