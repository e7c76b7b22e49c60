import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildPdf } from '../sample-files.ts';
import { POLICIES } from './policies.js';

const here = fileURLToPath(new URL('.', import.meta.url));
const work = mkdtempSync(join(tmpdir(), 'clauseway-samples-'));

function flatDocument({ header, title, sections, bullets, table }, { columns = 1, copies = 1, rightToLeft = false }) {
  const namespaces = ['office', 'text', 'style', 'table'].map(
    (name) => `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`,
  );
  const mode = rightToLeft ? 'rl-tb' : 'lr-tb';
  const p = (text) => `<text:p text:style-name="Standard">${text}</text:p>`;
  const h = (text) => `<text:h text:style-name="Heading_20_1" text:outline-level="1">${text}</text:h>`;
  const body = sections.map(([heading, text]) => h(heading) + p(text)).join('');
  const rows = table.map(
    (row) =>
      `<table:table-row>${row.map((cell) => `<table:table-cell table:style-name="cell">${p(cell)}</table:table-cell>`).join('')}</table:table-row>`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<office:document ${namespaces.join(' ')} xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0"
  office:version="1.3" office:mimetype="application/vnd.oasis.opendocument.text">
<office:styles>
  <style:style style:name="Standard" style:family="paragraph">
    <style:paragraph-properties fo:margin-bottom="2mm" style:writing-mode="${mode}" fo:text-align="${rightToLeft ? 'end' : columns > 1 ? 'justify' : 'start'}"/>
    <style:text-properties fo:font-size="11pt" style:font-size-asian="11pt" style:font-size-complex="12pt"/>
  </style:style>
  <style:style style:name="Heading_20_1" style:display-name="Heading 1" style:family="paragraph" style:parent-style-name="Standard">
    <style:paragraph-properties fo:margin-top="3mm" fo:keep-with-next="always"/>
    <style:text-properties fo:font-size="14pt" style:font-size-asian="14pt" style:font-size-complex="15pt" fo:font-weight="bold"/>
  </style:style>
</office:styles>
<office:automatic-styles>
  <style:style style:name="cell" style:family="table-cell"><style:table-cell-properties fo:padding="2mm" fo:border="0.5pt solid #000000"/></style:style>
  <text:list-style style:name="bullets"><text:list-level-style-bullet text:level="1" text:bullet-char="•">
    <style:list-level-properties text:min-label-width="6mm"/></text:list-level-style-bullet></text:list-style>
  <style:page-layout style:name="page">
    <style:page-layout-properties fo:page-width="148mm" fo:page-height="210mm" fo:margin="12mm" style:writing-mode="${mode}">
      <style:columns fo:column-count="${columns}" fo:column-gap="8mm"/>
    </style:page-layout-properties>
    <style:header-style><style:header-footer-properties fo:margin-bottom="5mm"/></style:header-style>
    <style:footer-style><style:header-footer-properties fo:margin-top="5mm"/></style:footer-style>
  </style:page-layout>
</office:automatic-styles>
<office:master-styles><style:master-page style:name="Standard" style:page-layout-name="page">
  <style:header>${p(header)}</style:header><style:footer>${p('<text:page-number/>')}</style:footer>
</style:master-page></office:master-styles>
<office:body><office:text>${h(title)}${body.repeat(copies)}
  <text:list text:style-name="bullets">${bullets.map((item) => `<text:list-item>${p(item)}</text:list-item>`).join('')}</text:list>
  ${rows.length > 0 && columns === 1 ? `<table:table><table:table-column table:number-columns-repeated="3"/>${rows.join('')}</table:table>` : ''}
</office:text></office:body></office:document>`;
}

function convert(format, names) {
  const profile = `-env:UserInstallation=file://${work}/profile`;
  execFileSync('soffice', [profile, '--headless', '--convert-to', format, ...names.map((name) => `${name}.fodt`)], {
    cwd: work,
  });
}

const documents = {
  'policy-en': flatDocument(POLICIES.en, {}),
  'policy-de': flatDocument(POLICIES.de, {}),
  'policy-ar': flatDocument(POLICIES.ar, { rightToLeft: true }),
  'policy-zh': flatDocument(POLICIES.zh, {}),
  'columns-en': flatDocument(POLICIES.en, { columns: 2, copies: 6 }),
};
for (const [name, xml] of Object.entries(documents)) writeFileSync(join(work, `${name}.fodt`), xml);
convert('pdf', Object.keys(documents));
convert('docx', ['policy-en']);
for (const file of ['policy-en.pdf', 'policy-ar.pdf', 'policy-zh.pdf', 'columns-en.pdf', 'policy-en.docx']) {
  copyFileSync(join(work, file), join(here, file));
}

for (const language of Object.keys(POLICIES)) {
  execFileSync('pdftoppm', ['-mono', '-r', '300', '-singlefile', `policy-${language}.pdf`, 'scan'], { cwd: work });
  const bitmap = readFileSync(join(work, 'scan.pbm'));
  const [head, width, height] = bitmap.toString('latin1', 0, 32).match(/^P4\s(\d+) (\d+)\s/);
  const scan = { width: Number(width), height: Number(height), bits: bitmap.subarray(head.length) };
  writeFileSync(join(here, `scan-${language}.pdf`), buildPdf([{ scan }]));
}
rmSync(work, { recursive: true });
