import { readsAsTitle, startsListItem, withoutMarker } from '../../documents/classify-text.js';
import { numberParagraphs } from '../../documents/docx/number-paragraphs.js';
import { readRuns, visibleChildren } from '../../documents/docx/read-runs.js';
import { readStyles } from '../../documents/docx/read-styles.js';
import { type OfficePackage, openOfficePackage } from '../../documents/open-office-package.js';
import { child, childrenNamed, parseXmlWithPlaces, setting, type XmlNode } from '../../documents/parse-xml.js';
import { letterOf, placeOfCell, type Sheet, tidy } from '../../tables/sheet.js';
import { splitAnswer } from '../answer-words.js';
import type { CellValue } from '../cell-values.js';
import { hasQuestionMark, readsAsQuestion } from '../read-question.js';
import { applyEdits, editParts, escapeXml, placeOf, prefixOf, type XmlEdit } from './edit-xml.js';

/** A table, or the numbered questions, as a sheet. `targets` has the cell or the question's paragraph for each place. */
type Grid = Sheet & { targets: (XmlNode | undefined)[][] };

const NUMBERED = '¶';
const ANSWERED = /^(?:answer|response|antwort|respuesta|réponse|resposta|回答|الإجابة) ?[:：]/iu;
/** The line that is left to write on. */
const BLANK = /^[\s_.…]+/;
const MOST_COLUMNS = 63;

const within = (node: XmlNode, names: RegExp): XmlNode[] =>
  visibleChildren(node).flatMap((next) => (names.test(next.name) ? next : within(next, names)));

/** A content control in the cell. A tick box has no room for words. */
const controlOf = (cell: XmlNode): XmlNode | undefined =>
  [cell, ...childrenNamed(cell, 'p')]
    .flatMap((holder) => childrenNamed(holder, 'sdt'))
    .find((control) => child(control, 'sdtContent') && !child(control, 'sdtPr', 'checkbox'));

function optionsOf(cell: XmlNode): string[] {
  const properties = child(controlOf(cell), 'sdtPr');
  return childrenNamed(child(properties, 'dropDownList') ?? child(properties, 'comboBox'), 'listItem').flatMap(
    ({ attributes: { displayText, value } }) => (value ? (displayText ?? value) : []),
  );
}

function readGrids(main: XmlNode, { related }: OfficePackage): Grid[] {
  const styles = readStyles(related('styles')[0]);
  const labelOf = numberParagraphs(related('numbering')[0]);
  function wordsOf(paragraph: XmlNode): string {
    const { listId, listLevel } = styles.ofParagraph(child(paragraph, 'pPr'));
    return tidy(`${labelOf(listId, listLevel)} ${readRuns(paragraph, styles).text}`);
  }
  const gridOf = (name: string): Grid => ({
    name,
    isHidden: false,
    rows: [],
    mergedDown: [],
    covered: new Set(),
    lists: [],
    targets: [],
  });
  const numbered = gridOf(NUMBERED);
  numbered.rows.push(['#', 'Question', 'Answer']);
  numbered.targets.push([]);
  const tables: Grid[] = [];
  let isUnderLabel = false;

  for (const block of within(main, /^(?:p|tbl)$/)) {
    if (block.name === 'p') {
      const text = wordsOf(block);
      const [question, last] = [withoutMarker(text), numbered.rows.at(-1) as string[]];
      const isHeading = styles.ofParagraph(child(block, 'pPr')).role !== undefined;
      const hasBegun = numbered.rows.length > 1;
      const isNumbered = startsListItem(text) && /\p{Nd}/u.test(text.slice(0, 4));
      // Before the first question, "Please provide…" is an instruction for the whole form.
      const asks = readsAsQuestion(question) && (isNumbered || hasBegun || hasQuestionMark(question.slice(-3)));
      if (ANSWERED.test(text) && hasBegun) {
        last[2] = text.replace(ANSWERED, '').replace(BLANK, '');
        (numbered.targets.at(-1) as XmlNode[])[2] = block;
        isUnderLabel = true;
      } else if (asks || (isNumbered && !isHeading && !readsAsTitle(question))) {
        isUnderLabel = false;
        numbered.rows.push([
          text.slice(0, text.length - question.length).replace(/[\s.)]+$|^[^\p{L}\d]+/gu, ''),
          question,
          '',
        ]);
        numbered.targets.push([block, block, block]);
      } else if (isHeading || isNumbered) isUnderLabel = false;
      // Other words under a question may be the customer's guidance.
      else if (hasBegun && (isUnderLabel || splitAnswer(text).verdict))
        last[2] = tidy(`${last[2]} ${text.replace(BLANK, '')}`);
      continue;
    }
    const table = gridOf(`#${tables.length + 1}`);
    tables.push(table);
    for (const [down, row] of within(block, /^tr$/).entries()) {
      const skipped = Math.min(Number(setting(row, 'trPr', 'gridBefore')) || 0, MOST_COLUMNS);
      const own = within(row, /^tc$/).flatMap((cell) => {
        const span = Math.min(Number(setting(cell, 'tcPr', 'gridSpan') ?? 1) || 1, MOST_COLUMNS);
        const isCovered = child(cell, 'tcPr', 'vMerge') && setting(cell, 'tcPr', 'vMerge') !== 'restart';
        return Array.from({ length: span }, (_, at) => (at === 0 && !isCovered ? cell : undefined));
      });
      const cells = [...Array.from({ length: skipped }, () => undefined), ...own];
      table.targets.push(cells);
      for (const [across, cell] of cells.entries()) {
        const values = cell ? optionsOf(cell) : [];
        if (values.length > 0)
          table.lists?.push({ ranges: [{ top: down, bottom: down, left: across, right: across }], values });
      }
      // A content control's prompt is no answer.
      const isPrompt = (cell: XmlNode): unknown => child(controlOf(cell), 'sdtPr', 'showingPlcHdr');
      table.rows.push(
        cells.map((cell) => (cell && !isPrompt(cell) ? within(cell, /^p$/).map(wordsOf).join(' ').trim() : '')),
      );
      for (let across = 0; across < MOST_COLUMNS; across++)
        if (!cells[across]) table.covered?.add(letterOf(across) + (down + 1));
    }
  }
  return numbered.rows.length > 1 ? [...tables, numbered] : tables;
}

export function readDocxSheets(bytes: Uint8Array): Sheet[] {
  const file = openOfficePackage(bytes, 'DOCX');
  return readGrids(file.main, file).map(({ targets, ...sheet }) => sheet);
}

function editsOf(xml: string, target: XmlNode, text: string): XmlEdit[] {
  const w = prefixOf(xml, target);
  const source = (node?: XmlNode): string => (node ? xml.slice(placeOf(node).start, placeOf(node).end) : '');
  function run(words: string, properties?: XmlNode): string {
    const lines = escapeXml(words)
      .split('\n')
      .map((line) => `<${w}t xml:space="preserve">${line}</${w}t>`);
    return `<${w}r>${source(properties)}${lines.join(`<${w}br/>`)}</${w}r>`;
  }
  const paragraph = (words: string, like?: XmlNode): string =>
    `<${w}p>${source(child(like, 'pPr'))}${run(words, child(like, 'pPr', 'rPr'))}</${w}p>`;
  const { start, end } = placeOf(target);

  if (target.name === 'p') {
    const [label] =
      ANSWERED.exec(
        within(target, /^t$/)
          .map((node) => node.text)
          .join('')
          .trim(),
      ) ?? [];
    return [
      label ? { start, end, xml: paragraph(`${label} ${text}`, target) } : { start: end, end, xml: paragraph(text) },
    ];
  }
  const control = controlOf(target);
  const content = child(control, 'sdtContent');
  if (control && content) {
    const prompt = child(control, 'sdtPr', 'showingPlcHdr');
    const inner = target.children.includes(control)
      ? paragraph(text, child(content, 'p'))
      : run(text, child(control, 'sdtPr', 'rPr'));
    const filled = { ...placeOf(content), xml: `<${w}sdtContent>${inner}</${w}sdtContent>` };
    return prompt ? [{ ...placeOf(prompt), xml: '' }, filled] : [filled];
  }
  const first = target.children.find(({ name }) => name !== 'tcPr');
  const closing = xml.lastIndexOf('<', end - 1);
  return [{ start: first ? placeOf(first).start : closing, end: closing, xml: paragraph(text, child(target, 'p')) }];
}

/** Fills a table's cells, and puts a numbered question's answer in a paragraph under it. */
export function fillDocx(bytes: Uint8Array, values: readonly CellValue[]): Uint8Array {
  const file = openOfficePackage(bytes, 'DOCX');
  function fill(xml: string): string {
    const grids = readGrids(parseXmlWithPlaces(xml), file);
    const edits = values.flatMap(({ sheet, cell, text }) => {
      const { row, column } = placeOfCell(cell);
      const target = grids.find(({ name }) => name === sheet)?.targets[row]?.[column];
      return target ? editsOf(xml, target, text) : [];
    });
    return applyEdits(xml, edits);
  }
  return editParts(bytes, new Map([[file.mainPath, fill]]));
}
