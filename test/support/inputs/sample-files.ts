import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';

/** A file from `samples/`, made by LibreOffice. */
export function sampleFile(name: string): Buffer {
  return readFileSync(new URL(`../samples/${name}`, import.meta.url));
}

const RELATIONSHIP = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
const ROOTS: Record<string, string> = { header: 'hdr', footer: 'ftr' };

export function run(text: string): string {
  return `<w:r><w:t xml:space="preserve">${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</w:t></w:r>`;
}

export function paragraph(text: string, properties = ''): string {
  return `<w:p><w:pPr>${properties}</w:pPr>${run(text)}</w:p>`;
}

/** `body` is WordprocessingML; `parts` holds that of related parts, such as `header`, `styles` or `footnotes`. */
export function buildDocx(body: string, parts: Record<string, string> = {}): Buffer {
  const relationships = (targets: string[][]): Uint8Array => {
    const links = targets.map(
      ([type, target]) => `<Relationship Id="${type}" Type="${RELATIONSHIP}/${type}" Target="${target}"/>`,
    );
    return strToU8(
      `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${links.join('')}</Relationships>`,
    );
  };
  const part = (root: string, xml: string): Uint8Array => strToU8(`<w:${root} ${NAMESPACE}>${xml}</w:${root}>`);
  return Buffer.from(
    zipSync({
      '_rels/.rels': relationships([['officeDocument', 'word/document.xml']]),
      'word/_rels/document.xml.rels': relationships(Object.keys(parts).map((type) => [type, `${type}.xml`])),
      'word/document.xml': part('document', `<w:body>${body}</w:body>`),
      ...Object.fromEntries(
        Object.entries(parts).map(([type, xml]) => [`word/${type}.xml`, part(ROOTS[type] ?? type, xml)]),
      ),
    }),
  );
}

export interface PdfPage {
  /** Set one under the other in Helvetica; an empty line leaves a gap. */
  lines?: string[];
  /** Fills the page. One bit for each pixel, set for black. */
  scan?: { width: number; height: number; bits: Uint8Array };
  /** Black squares of this side in pixels, one over the other. Each takes one bit a pixel in the file, and 24 decoded. */
  squares?: { count: number; side: number; asMasks?: boolean };
  /** The page's own drawing operators. */
  content?: Uint8Array;
  rotate?: number;
}

/** An A4 PDF. With `locked`, it declares a password that the empty one does not match. */
export function buildPdf(pages: PdfPage[], { locked = false, toUnicode = '' } = {}): Buffer {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    '',
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>',
  ];
  const add = (object: string): string => `${objects.push(object)} 0 R`;
  const packs = new Map<Uint8Array, string>();
  const stream = (data: Uint8Array, entries = ''): string => {
    const packed = packs.get(data) ?? deflateSync(data).toString('latin1');
    packs.set(data, packed);
    return add(`<<${entries}/Filter/FlateDecode/Length ${packed.length}>>\nstream\n${packed}\nendstream`);
  };
  if (toUnicode) objects[2] = `${objects[2]?.slice(0, -2)}/ToUnicode ${stream(Buffer.from(toUnicode))}>>`;
  const kids = pages.map(({ lines = [], scan, squares, content, rotate = 0 }) => {
    const image =
      scan &&
      stream(
        scan.bits,
        `/Subtype/Image/Width ${scan.width}/Height ${scan.height}/ColorSpace/DeviceGray/BitsPerComponent 1/Decode[1 0]`,
      );
    const { count = 0, side = 0, asMasks = false } = squares ?? {};
    const black = new Uint8Array(Math.ceil(side / 8) * side);
    const square = `/Subtype/Image/Width ${side}/Height ${side}/ColorSpace/DeviceGray/BitsPerComponent 1`;
    const dot = '/Subtype/Image/Width 1/Height 1/ColorSpace/DeviceGray/BitsPerComponent 8';
    const addSquare = (): string =>
      asMasks
        ? stream(Uint8Array.of(0), `${dot}/SMask ${stream(black, square)}`)
        : stream(black, square.replace('/DeviceGray', '[/Indexed/DeviceRGB 1<000000ffffff>]'));
    const pictures = [...(image ? [image] : []), ...Array.from({ length: count }, addSquare)];
    const text = lines.map((line) => `(${line.replace(/[\\()]/g, '\\$&')}) Tj T*`).join('\n');
    const drawing = `${pictures.map((_, at) => `q 595 0 0 842 0 0 cm /Scan${at} Do Q`).join(' ')} BT /Text 11 Tf 14 TL 60 730 Td ${text} ET`;
    const resources = `<</Font<</Text 3 0 R>>/XObject<<${pictures.map((picture, at) => `/Scan${at} ${picture}`).join('')}>>>>`;
    const contents = stream(content ?? Buffer.from(drawing, 'latin1'));
    return add(
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Rotate ${rotate}/Resources${resources}/Contents ${contents}>>`,
    );
  });
  objects[1] = `<</Type/Pages/Count ${kids.length}/Kids[${kids.join(' ')}]>>`;
  const key = `<${'ab'.repeat(32)}>`;
  const lock = locked ? `/Encrypt ${add(`<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>`)}/ID[${key}${key}]` : '';

  let file = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, position) => {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${position + 1} 0 obj\n${object}\nendobj\n`;
  });
  const trailer = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R${lock}>>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + trailer, 'latin1');
}
