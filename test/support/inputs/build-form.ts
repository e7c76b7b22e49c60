import { strToU8, zipSync } from 'fflate';
import { letterOf } from '../../../src/engine/tables/sheet.js';

/** An empty string is a styled cell with no value, and `undefined` is no cell at all. */
export type Cell = string | boolean | undefined | { formula: string; value: string };

export interface FormSheetSource {
  rows: Cell[][];
  hidden?: boolean;
  merged?: string[];
  /** Formulas by range. One that names a sheet goes into the extension, where Excel keeps it. */
  lists?: Record<string, string>;
}

const SCHEMAS = 'http://schemas.openxmlformats.org';
const TYPE = `${SCHEMAS}/officeDocument/2006/relationships`;
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const X14 =
  'xmlns:x14="http://schemas.microsoft.com/office/spreadsheetml/2009/9/main" xmlns:xm="http://schemas.microsoft.com/office/excel/2006/main"';
const STYLES = `<styleSheet ${MAIN}><fonts><font/></fonts><fills><fill><patternFill/></fill></fills><borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf/><xf applyProtection="1"><protection locked="0"/></xf></cellXfs><cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`;

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const wrapped = (name: string, items: string[]): string =>
  items.length > 0 ? `<${name}>${items.join('')}</${name}>` : '';
const links = (targets: string[][]): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${targets.map(([type, target], at) => `<Relationship Id="r${at}" Type="${TYPE}/${type}" Target="${target}"/>`).join('')}</Relationships>`;

function sheetXml({ rows, merged = [], lists = {} }: FormSheetSource, strings: string[]): string {
  function cellXml(cell: Cell, address: string): string {
    if (cell === undefined) return '';
    if (cell === '') return `<c r="${address}" s="1"/>`;
    if (typeof cell === 'boolean') return `<c r="${address}" t="b"><v>${Number(cell)}</v></c>`;
    if (typeof cell === 'string') return `<c r="${address}" t="s"><v>${strings.push(cell) - 1}</v></c>`;
    return `<c r="${address}" t="str"><f>${escaped(cell.formula)}</f><v>${escaped(cell.value)}</v></c>`;
  }
  const lines = rows.map(
    (row, down) =>
      `<row r="${down + 1}">${row.map((cell, at) => cellXml(cell, letterOf(at) + (down + 1))).join('')}</row>`,
  );
  const rules = Object.entries(lists).map(([range, formula]) => ({ range, formula: escaped(formula) }));
  const near = rules
    .filter(({ formula }) => !formula.includes('!'))
    .map(
      ({ range, formula }) =>
        `<dataValidation type="list" sqref="${range}"><formula1>${formula}</formula1></dataValidation>`,
    );
  const far = rules
    .filter(({ formula }) => formula.includes('!'))
    .map(
      ({ range, formula }) =>
        `<x14:dataValidation type="list"><x14:formula1><xm:f>${formula}</xm:f></x14:formula1><xm:sqref>${range}</xm:sqref></x14:dataValidation>`,
    );
  return [
    `<worksheet ${MAIN}><sheetData>${lines.join('')}</sheetData><sheetProtection sheet="1" password="CC1A"/>`,
    wrapped(
      'mergeCells',
      merged.map((range) => `<mergeCell ref="${range}"/>`),
    ),
    wrapped('dataValidations', near),
    far.length > 0
      ? `<extLst><ext uri="{CCE6A557-97BC-4b89-ADB6-D9C93CAAB3DF}" ${X14}>${wrapped('x14:dataValidations', far)}</ext></extLst>`
      : '',
    '</worksheet>',
  ].join('');
}

/** A whole, protected workbook as Excel saves one, which other programs open too. `names` are its named ranges. */
export function buildForm(
  sources: Record<string, FormSheetSource | Cell[][]>,
  names: Record<string, string> = {},
): Buffer {
  const sheets = Object.entries(sources).map(([name, source], at) => ({
    name,
    path: `worksheets/sheet${at + 1}.xml`,
    source: Array.isArray(source) ? { rows: source } : source,
  }));
  const strings: string[] = [];
  const parts = [
    ...sheets.map(({ path }) => ['worksheet', path]),
    ['styles', 'styles.xml'],
    ['sharedStrings', 'sharedStrings.xml'],
  ];
  const types = [...parts, ['sheet.main', 'workbook.xml']].map(
    ([type, path]) =>
      `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`,
  );
  const entries = sheets.map(
    ({ name, source }, at) =>
      `<sheet name="${escaped(name)}" sheetId="${at + 1}" r:id="r${at}"${source.hidden ? ' state="hidden"' : ''}/>`,
  );
  const defined = Object.entries(names).map(([name, range]) => `<definedName name="${name}">${range}</definedName>`);
  const files = {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${types.join('')}</Types>`,
    '_rels/.rels': links([
      ['officeDocument', 'xl/workbook.xml'],
      ['extended-properties', 'docProps/app.xml'],
    ]),
    'docProps/app.xml': `<Properties xmlns="${SCHEMAS}/officeDocument/2006/extended-properties"><Application>Microsoft Excel</Application></Properties>`,
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${TYPE}"><fileVersion appName="xl" lastEdited="7"/>${wrapped('sheets', entries)}${wrapped('definedNames', defined)}<calcPr calcId="191029"/></workbook>`,
    'xl/_rels/workbook.xml.rels': links(parts),
    'xl/styles.xml': STYLES,
    ...Object.fromEntries(sheets.map(({ path, source }) => [`xl/${path}`, sheetXml(source, strings)])),
    'xl/sharedStrings.xml': `<sst ${MAIN}>${strings.map((text) => `<si><t xml:space="preserve">${escaped(text)}</t></si>`).join('')}</sst>`,
  };
  const declared = (xml: string): Uint8Array => strToU8(`<?xml version="1.0" encoding="UTF-8"?>\r\n${xml}`);
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, declared(xml)]))));
}
