import { strToU8, zipSync } from 'fflate';
import { letterOf } from '../../../src/engine/tables/sheet.js';

const TYPE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const STYLES = `<styleSheet><fonts><font/><font><strike/></font></fonts>
  <cellXfs><xf/><xf numFmtId="2"/><xf fontId="1"/><xf numFmtId="14"/></cellXfs></styleSheet>`;
const STYLE_IDS = { twoDecimals: 1, struck: 2, date: 3 };

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function cellXml(cell, address) {
  const { value, style, formula } = typeof cell === 'object' ? cell : { value: cell };
  const start = `<c r="${address}" s="${STYLE_IDS[style] ?? 0}"`;
  if (formula) return `${start} t="str"><f>${formula}</f><v>${escaped(value)}</v></c>`;
  if (typeof value === 'number') return `${start}><v>${value}</v></c>`;
  return value ? `${start} t="inlineStr"><is><t>${escaped(value)}</t></is></c>` : '';
}

/** Sheets by name: rows, or `{ rows, hidden, merged }`. A cell is a value, or `{ value, style, formula }`. */
export function buildWorkbook(sheets) {
  const list = Object.entries(sheets).map(([name, sheet]) => ({
    name,
    ...(Array.isArray(sheet) ? { rows: sheet } : sheet),
  }));
  const entries = list.map(
    ({ name, hidden }, at) => `<sheet name="${escaped(name)}" r:id="s${at}"${hidden ? ' state="hidden"' : ''}/>`,
  );
  const links = list.map((_, at) => `<Relationship Id="s${at}" Type="${TYPE}/worksheet" Target="sheet${at}.xml"/>`);
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="${TYPE}"><sheets>${entries.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}<Relationship Id="y" Type="${TYPE}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': STYLES,
  };
  for (const [at, { rows, merged = [] }] of list.entries()) {
    const xml = rows.map(
      (row, down) =>
        `<row r="${down + 1}">${row.map((cell, across) => cellXml(cell, letterOf(across) + (down + 1))).join('')}</row>`,
    );
    const merges = merged.map((range) => `<mergeCell ref="${range}"/>`).join('');
    files[`xl/sheet${at}.xml`] =
      `<worksheet><sheetData>${xml.join('')}</sheetData><mergeCells>${merges}</mergeCells></worksheet>`;
  }
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)]))));
}
