import fc from 'fast-check';
import { expect, test } from 'vitest';
import { awkwardText, cases, damaged, liesWellIn } from '../../../test/support/fuzzing.js';
import { buildDocx, buildPdf, paragraph, run, sampleFile } from '../../../test/support/inputs/sample-files.js';
import { assembleDocument } from './assemble-document.js';
import { DocumentError } from './document-error.js';
import { readDocx } from './docx/read-docx.js';
import { parseDocument } from './parse-document.js';
import { layOutPages } from './pdf/lay-out-pages.js';
import { decodeText } from './text/decode-text.js';

const lettersOf = (text) => [...text.replace(/[^\p{L}\p{N}]/gu, '')];
const xmlText = awkwardText(8).map((text) => text.replace(/[\p{Cc}\p{Cn}]/gu, ' '));

function expectSound({ text, blocks }) {
  expect(liesWellIn(text, blocks)).toBe(true);
  expect(blocks.every(({ page }) => page === null || page >= 1)).toBe(true);
}

const readsOrRefuses = (fileName) => (bytes) =>
  parseDocument(bytes, fileName, {}).then(expectSound, (error) => {
    if (!(error instanceof DocumentError)) throw error;
  });

test.each([
  ['any.txt', fc.uint8Array({ maxLength: 200, size: 'max' }), 200],
  ['awkward.md', awkwardText(80).map((text) => Buffer.from(text)), 200],
  ['damaged.docx', damaged(sampleFile('policy-en.docx')), 30],
  ['damaged.pdf', damaged(buildPdf([{ lines: ['Backups', '', 'We take them (all) nightly.'] }])), 20],
])('%s is read soundly, or refused with a reason', (fileName, files, count) =>
  fc.assert(fc.asyncProperty(files, readsOrRefuses(fileName)), cases(count)),
);

test('text comes back from each Unicode encoding as it was written', () => {
  const texts = awkwardText().map((text) => `Policy ${text.replace(/[\p{Cc}\u2028\u2029\ufffd]/gu, '\n')}`);
  fc.assert(
    fc.property(texts, (text) => {
      const marked = `\ufeff${text}`;
      const utf32 = Buffer.from(Uint32Array.from([...marked], (character) => character.codePointAt(0)).buffer);
      const utf16 = () => Buffer.from(marked, 'utf16le');
      for (const bytes of [Buffer.from(text), Buffer.from(marked), utf16(), utf16().swap16(), utf32]) {
        expect(decodeText(bytes)).toBe(text);
      }
    }),
    cases(200),
  );
});

test('well-formed WordprocessingML is read however its elements nest, and plain paragraphs keep their letters', async () => {
  const value = fc.constantFrom(
    '0',
    '1',
    '2',
    '-1',
    '9',
    '1e9',
    'x',
    '',
    'Heading1',
    'decimal',
    'lowerRoman',
    'upperLetter',
    '%1.%2',
    'begin',
    'end',
  );
  const names = `p p r r t tbl tr tc pPr rPr numPr numId ilvl pStyle outlineLvl sdt sdtContent ins del vanish br tab sym
    fldChar txbxContent footnoteReference footnote style basedOn name abstractNum abstractNumId num lvl start numFmt lvlText
    lvlOverride startOverride numStyleLink AlternateContent Choice`.split(/\s+/);
  const { nodes } = fc.letrec((tie) => ({
    nodes: fc.array(tie('node'), { maxLength: 4 }).map((all) => all.join('')),
    node: fc.oneof(
      { maxDepth: 5 },
      fc.oneof(
        xmlText.map(run),
        xmlText.map((text) => paragraph(text)),
      ),
      fc.tuple(fc.constantFrom(...names), value, tie('nodes')).map(([name, given, inner]) => {
        const keys = ['val', 'id', 'ilvl', 'numId', 'abstractNumId', 'styleId', 'fldCharType', 'char'];
        return `<w:${name} ${keys.map((key) => `w:${key}="${given}"`).join(' ')}>${inner}</w:${name}>`;
      }),
    ),
  }));
  const level = fc.tuple(value, value, value).map(
    ([start, format, label]) => `<w:abstractNum w:abstractNumId="1"><w:lvl w:ilvl="0"><w:start w:val="${start}"/>
      <w:numFmt w:val="${format}"/><w:lvlText w:val="%1${label}"/></w:lvl></w:abstractNum>
      <w:num w:numId="1"><w:abstractNumId w:val="1"/></w:num>`,
  );
  const parts = fc.record({ styles: nodes, numbering: fc.oneof(level, nodes), footnotes: nodes, header: nodes });
  const numbered = paragraph('Item', '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>');
  await fc.assert(
    fc.asyncProperty(nodes, parts, fc.array(xmlText), async (body, related, texts) => {
      const document = await readDocx(buildDocx(numbered + body, related));
      expectSound(document);
      expect(document.text.length).toBeLessThan(100_000);
      const plain = await readDocx(buildDocx(texts.map((text) => paragraph(text)).join('')));
      expect(lettersOf(plain.text)).toEqual(lettersOf(texts.join('')));
    }),
    cases(60),
  );
});

test('laying out a PDF page loses and invents no letter, wherever its lines stand', () => {
  const measure = (...usual) => fc.oneof(fc.constantFrom(...usual), fc.double({ min: -50, max: 900, noNaN: true }));
  const line = fc
    .tuple(awkwardText(6), measure(60, 300), measure(0, 200), measure(200, 214, 228, 242), measure(0, 11, 11, 16))
    .map(([text, left, width, baseline, size]) => ({
      text: `${text.trim()} word`.trim(),
      left,
      right: left + Math.abs(width),
      baseline,
      size: Math.abs(size),
      font: size > 12 ? 'bold' : 'plain',
    }));
  fc.assert(
    fc.property(fc.array(fc.array(line, { maxLength: 12 }), { minLength: 1, maxLength: 3 }), (sheets) => {
      const pages = sheets.map((lines, at) => ({ page: at + 1, height: 842, lines }));
      expectSound({ ...assembleDocument(layOutPages(pages)), pages: pages.length });
      // A running header is kept once, so letters are counted on a page without repeats.
      const lines = sheets[0].filter(({ text }, at, all) => all.findIndex((other) => other.text === text) === at);
      const lettersIn = (all) => lettersOf(all.map(({ text }) => text).join('')).sort();
      expect(lettersIn(layOutPages([{ page: 1, height: 842, lines }]))).toEqual(lettersIn(lines));
    }),
    cases(150),
  );
});
