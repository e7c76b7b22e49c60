import { openOfficePackage } from '../../documents/open-office-package.js';
import { child, childrenNamed, parseXmlWithPlaces, type XmlNode } from '../../documents/parse-xml.js';
import { cellsOfRow, numberRows } from '../../tables/read-xlsx.js';
import { placeOfCell } from '../../tables/sheet.js';
import type { CellValue } from '../cell-values.js';
import { applyEdits, editParts, escapeXml, placeOf, prefixOf, type XmlEdit } from './edit-xml.js';
import { findOutdated, type Place } from './find-outdated.js';

const LONGEST_CELL = 32_767;
/** The elements of a workbook that must come after its `calcPr`. */
const AFTER_CALCULATION =
  /^(?:oleSize|customWorkbookViews|pivotCaches|smartTag\w+|webPublish\w+|fileRecoveryPr|extLst)$/;

function fillSheet(xml: string, values: readonly CellValue[], outdated: readonly Place[]): string {
  const root = parseXmlWithPlaces(xml);
  const rows = new Map(numberRows(root));
  const prefix = prefixOf(xml, root);
  const styleOfColumn = (column: number): string | undefined =>
    childrenNamed(child(root, 'cols'), 'col').find(
      ({ attributes: { min, max } }) => Number(min) <= column + 1 && column < Number(max),
    )?.attributes.style;

  const placed = values.map((value) => ({ ...value, ...placeOfCell(value.cell) })).sort((a, b) => a.column - b.column);
  const edits = placed.flatMap(({ cell, text, row, column }): XmlEdit | [] => {
    const cells = cellsOfRow(rows.get(row));
    const [at, next] = cells.find(([other]) => other >= column) ?? [];
    const old = at === column ? next : undefined;
    if (child(old, 'f')) return [];
    const style = old ? old.attributes.s : (rows.get(row)?.attributes.s ?? styleOfColumn(column));
    // An inline string is text whatever it starts with. Excel reads `_x0041_` in one as an escape.
    const content = escapeXml(text.slice(0, LONGEST_CELL)).replace(/_(?=x[\dA-F]{4}_)/gi, '_x005F_');
    const written = `<c r="${cell}"${style ? ` s="${Number(style)}"` : ''} t="inlineStr"><is><t xml:space="preserve">${content}</t></is></c>`;
    const anchor = (next ?? cells.at(-1)?.[1]) as XmlNode | undefined;
    if (!anchor) return [];
    const start = next ? placeOf(anchor).start : placeOf(anchor).end;
    return { start, end: old ? placeOf(old).end : start, xml: written.replace(/<(\/?)/g, `<$1${prefix}`) };
  });
  // LibreOffice and previews ignore the request to recalculate, and would show a score from before the answers.
  const cleared = outdated.flatMap(({ row, column }): XmlEdit | [] => {
    const saved = child(cellsOfRow(rows.get(row)).find(([at]) => at === column)?.[1], 'v');
    return saved ? { ...placeOf(saved), xml: '' } : [];
  });
  return applyEdits(xml, [...edits, ...cleared]);
}

function askToRecalculate(xml: string): string {
  const root = parseXmlWithPlaces(xml);
  const settings = child(root, 'calcPr');
  if (settings) {
    const { start, inside } = placeOf(settings);
    const tag = xml
      .slice(start, inside)
      .replace(/\sfullCalcOnLoad="[^"]*"/, '')
      .replace(/\s*\/?>$/, ' fullCalcOnLoad="1"$&');
    return applyEdits(xml, [{ start, end: inside, xml: tag }]);
  }
  const { end } = placeOf(root.children.findLast(({ name }) => !AFTER_CALCULATION.test(name)) as XmlNode);
  return applyEdits(xml, [{ start: end, end, xml: `<${prefixOf(xml, root)}calcPr fullCalcOnLoad="1"/>` }]);
}

/** Changes the cells inside the original file, since a library that writes a new one drops dropdowns and more. */
export function fillXlsx(bytes: Uint8Array, values: readonly CellValue[]): Uint8Array {
  const workbook = openOfficePackage(bytes, 'XLSX');
  const { main, mainPath, pathOf } = workbook;
  const outdated = values.length > 0 ? findOutdated(workbook, values) : [];
  const editors = new Map([[mainPath, askToRecalculate]]);
  for (const { attributes } of childrenNamed(child(main, 'sheets'), 'sheet')) {
    const own = values.filter(({ sheet }) => sheet === attributes.name);
    const formulas = outdated.filter(({ sheet }) => sheet === attributes.name?.toLowerCase());
    if (own.length + formulas.length > 0) editors.set(pathOf(attributes.id), (xml) => fillSheet(xml, own, formulas));
  }
  return editParts(bytes, editors);
}
