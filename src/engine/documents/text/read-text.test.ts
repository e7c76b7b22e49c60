import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeText } from './decode-text.js';
import { readText } from './read-text.js';

function blocksOf(source: string): string[][] {
  const { text, blocks } = readText(Buffer.from(source), {});
  return blocks.map(({ kind, start, end }) => [kind, text.slice(start, end)]);
}

/** Node decodes legacy code pages but cannot encode them, so this searches the decoder. */
function encode(text: string, codePage: string): Buffer {
  const decoder = new TextDecoder(codePage);
  const singles = Array.from({ length: 256 }, (_, byte) => [byte]);
  const pairs = /gbk|big5/.test(codePage)
    ? singles.slice(0xa1, 0xff).flatMap(([lead]) => singles.slice(0x40, 0xff).map(([trail]) => [lead, trail]))
    : [];
  const table = new Map();
  for (const bytes of [...pairs, ...singles])
    table.set(decoder.decode(Uint8Array.from(bytes), { stream: true }) + decoder.decode(), bytes);
  return Buffer.from([...text].flatMap((character) => table.get(character)));
}

describe('decodeText', () => {
  it.each([
    ['windows-1252', 'L’accès est révoqué après le départ – sous 24 heures.'],
    ['windows-1252', 'Zugänge werden regelmäßig überprüft.'],
    ['windows-1252', 'La política de protección se revisa cada año.'],
    ['windows-1252', 'Staff don’t share “admin” accounts.'],
    ['macintosh', 'La sécurité des données est vérifiée à chaque étape.'],
    ['gbk', '员工必须每年参加信息安全培训。'],
    ['big5', '員工必須每年參加資訊安全訓練。'],
    ['windows-1256', 'يجب على الموظفين حماية البيانات الشخصية.'],
    ['iso-8859-6', 'يجب على الموظفين حماية البيانات الشخصية.'],
  ])('reads %s: %s', (codePage, text) => {
    expect(decodeText(encode(text, codePage))).toBe(text);
  });

  it.each(['Access is reviewed.\n', 'يجب حماية البيانات في كل وقت.\n'])(
    'reads UTF-16 either way round, marked or not',
    (text) => {
      for (const mark of ['', '\uFEFF']) {
        expect(decodeText(Buffer.from(mark + text, 'utf16le'))).toBe(text);
        expect(decodeText(Buffer.from(mark + text, 'utf16le').swap16())).toBe(text);
      }
    },
  );

  it('changes nothing but the mark and the line ends', () => {
    expect(decodeText(Buffer.from('\uFEFF a  b\r\nc\rd\n'))).toBe(' a  b\nc\nd\n');
  });
});

describe('readText', () => {
  it('knows Markdown, underlined, numbered and bare headings', () => {
    const body = 'Staff lock their screens.';
    const titles = [
      '## Scope',
      'Purpose\n-------',
      '4.2 Access reviews',
      'Incident response',
      '**Backups**',
      '第三章 访问控制',
    ];
    expect(blocksOf(titles.map((title) => `${title}\n${body}`).join('\n\n'))).toEqual(
      titles.flatMap((title) => [
        ['heading', title],
        ['paragraph', body],
      ]),
    );
  });

  it('does not take a short rule without a full stop for a heading', () => {
    expect(blocksOf('Laptops must be encrypted\n\n3. Visitors are escorted').map(([kind]) => kind)).toEqual([
      'paragraph',
      'list-item',
    ]);
  });

  it('keeps a hard-wrapped paragraph whole', () => {
    const wrapped = `Every request for access is approved by the owner of the system and by
Human Resources before the service desk creates an account for the new
member of staff.`;
    expect(blocksOf(`Granting access\n${wrapped}\n- Keys expire.`)).toEqual([
      ['heading', 'Granting access'],
      ['paragraph', wrapped],
      ['list-item', '- Keys expire.'],
    ]);
  });

  it('tells a table of contents from the sections it lists', () => {
    const kinds = blocksOf('Contents\n1. Scope\n2. Backups ........ 4\n\n1. Scope\nThis applies to all staff.').map(
      ([kind]) => kind,
    );
    expect(kinds).toEqual(['heading', 'contents', 'contents', 'heading', 'paragraph']);
  });

  it('reads short lines after a colon as a list, and tables row by row', () => {
    const kinds = blocksOf(
      'We collect these data:\nName\nPostal address\n\n# Terms\n| Data | Kept |\n|---|---|\n| Logs | 1 year |',
    );
    expect(kinds.map(([kind]) => kind)).toEqual([
      'paragraph',
      'list-item',
      'list-item',
      'heading',
      'table-row',
      'table-row',
    ]);
  });

  it('gives each block its heading, and a page only where form feeds record them', () => {
    const { pages, blocks } = readText(
      Buffer.from(`# Logging\n\n${'Events are logged. '.repeat(170)}\n\nLogs are kept.`),
      {},
    );
    expect(pages).toBe(2);
    expect(blocks.at(-1)).toMatchObject({ page: null, heading: 'Logging' });
    expect(readText(Buffer.from('One.\n\n\fTwo.'), {}).blocks.map(({ page }) => page)).toEqual([1, 2]);
  });

  it('puts every letter in exactly one block', () => {
    const line = fc.constantFrom(
      '',
      '# Title',
      '---',
      'Contents',
      '- item',
      '1. One',
      'runs on,',
      ' We do:',
      '| a | b |',
      '7',
      'It ends.',
    );
    fc.assert(
      fc.property(fc.array(line), (lines) => {
        const letters = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');
        expect(
          letters(
            blocksOf(lines.join('\n'))
              .map(([, text]) => text)
              .join(''),
          ),
        ).toBe(letters(lines.join('')));
      }),
      { seed: 1 },
    );
  });
});
