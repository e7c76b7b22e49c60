import type { OfficePackage } from '../../documents/open-office-package.js';
import { child, childrenNamed } from '../../documents/parse-xml.js';
import { cellsOfRow, numberRows } from '../../tables/read-xlsx.js';
import { placeOfCell } from '../../tables/sheet.js';
import type { CellValue } from '../cell-values.js';
import { hasQuestionMark } from '../read-question.js';
import { readReferences, type SheetRange } from './read-references.js';

/** Counted from 0. `sheet` is in lower case. */
export interface Place {
  sheet: string;
  row: number;
  column: number;
}

/** A range up to this size is listed cell by cell, so that a sum in each row is not searched for every other row. */
const SMALL_RANGE = 16;
const UNSHIFTED = { down: 0, across: 0 };

const keyOf = ({ sheet, row, column }: Place): string => `${row} ${column} ${sheet}`;

function* formulasOf({ main, partById }: OfficePackage): Generator<[Place, SheetRange[] | undefined]> {
  const names = new Map<string, SheetRange[] | undefined>();
  for (const { attributes, text } of childrenNamed(child(main, 'definedNames'), 'definedName')) {
    const name = attributes.name?.toLowerCase() ?? '';
    names.set(name, names.has(name) ? undefined : readReferences(text, UNSHIFTED, names));
  }
  for (const { attributes } of childrenNamed(child(main, 'sheets'), 'sheet')) {
    const sheet = attributes.name?.toLowerCase() ?? '';
    const shared = new Map<string | undefined, Place & { text: string }>();
    for (const [row, line] of numberRows(partById(attributes.id)))
      for (const [column, cell] of cellsOfRow(line)) {
        const formula = child(cell, 'f');
        if (!formula) continue;
        // A question keeps its words, for whatever reads the file without working it out.
        const isQuestion = hasQuestionMark(child(cell, 'v')?.text.replace('#NAME?', '') ?? '');
        const place = { sheet, row, column };
        if (formula.text) shared.set(formula.attributes.si, { ...place, text: formula.text });
        const first = shared.get(formula.attributes.si);
        if (first && !isQuestion)
          yield [place, readReferences(first.text, { down: row - first.row, across: column - first.column }, names)];
      }
  }
}

/** The formulas that depend on these cells, directly or through others. */
export function findOutdated(workbook: OfficePackage, values: readonly CellValue[]): Place[] {
  const outdated = new Set<Place>();
  const ofCell = new Map<string, Place[]>();
  const ofRange = new Map<string, { range: SheetRange; readers: Place[] }>();
  for (const [place, references] of formulasOf(workbook)) {
    if (!references) outdated.add(place);
    for (const reference of references ?? []) {
      const range = { ...reference, sheet: reference.sheet || place.sheet };
      const { sheet, top, left, bottom, right } = range;
      if ((Math.abs(bottom - top) + 1) * (Math.abs(right - left) + 1) > SMALL_RANGE) {
        const key = `${top} ${left} ${bottom} ${right} ${sheet}`;
        if (!ofRange.get(key)?.readers.push(place)) ofRange.set(key, { range, readers: [place] });
        continue;
      }
      for (let row = top; row <= bottom; row++)
        for (let column = left; column <= right; column++) {
          const key = keyOf({ sheet, row, column });
          if (!ofCell.get(key)?.push(place)) ofCell.set(key, [place]);
        }
    }
  }

  function spread(place: Place): void {
    const { sheet, row, column } = place;
    for (const reader of ofCell.get(keyOf(place)) ?? []) outdated.add(reader);
    for (const [key, { range, readers }] of ofRange) {
      if (column < range.left || column > range.right || row < range.top || row > range.bottom || sheet !== range.sheet)
        continue;
      for (const reader of readers) outdated.add(reader);
      ofRange.delete(key);
    }
  }
  for (const { sheet, cell } of values) spread({ sheet: sheet.toLowerCase(), ...placeOfCell(cell) });
  // A set's loop reaches what is added during it.
  for (const place of outdated) spread(place);
  return [...outdated];
}
