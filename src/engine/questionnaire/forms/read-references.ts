import { MAX_ROWS } from '../../documents/reading-limits.js';
import { type CellRange, columnOf } from '../../tables/sheet.js';

/** `sheet` is in lower case, and empty for the formula's own. */
export interface SheetRange extends CellRange {
  sheet: string;
}

/** How far a cell lies from the one whose formula it shares. */
export interface Shift {
  down: number;
  across: number;
}

const LAST_COLUMN = 16_383;
const CELL = String.raw`\$?[A-Z]{1,3}\$?\d+`;
const AREA = String.raw`${CELL}(?::${CELL})?|\$?[A-Z]{1,3}:\$?[A-Z]{1,3}|\$?\d+:\$?\d+`;
const NAME = String.raw`[\p{L}\d_.]+`;
const TOKEN = new RegExp(
  String.raw`"[^"]*"|(?:(?:'((?:[^']|'')+)'|(${NAME}))!)?(?:(${AREA})(?![\p{L}\d_.(])|(${NAME})(\()?)|[(),[]`,
  'gu',
);
const UNKNOWABLE = /^(?:INDIRECT|OFFSET)$/;

function readArea(area: string, { down, across }: Shift): CellRange {
  const [from, to = from] = area.split(':').map((corner) => {
    const [, holdsColumn, letters, holdsRow, digits] = /^(?:(\$?)([A-Z]+))?(?:(\$?)(\d+))?$/.exec(corner) ?? [];
    return {
      column: letters ? columnOf(letters) + (holdsColumn ? 0 : across) : undefined,
      row: digits ? Number(digits) - 1 + (holdsRow ? 0 : down) : undefined,
    };
  });
  return {
    top: from?.row ?? 0,
    left: from?.column ?? 0,
    bottom: to?.row ?? MAX_ROWS,
    right: to?.column ?? LAST_COLUMN,
  };
}

/** The cells that a formula reads, or nothing where only working it out would tell. `names` are in lower case. */
export function readReferences(
  formula: string,
  shift: Shift,
  names: ReadonlyMap<string, SheetRange[] | undefined> = new Map(),
): SheetRange[] | undefined {
  const references: SheetRange[] = [];
  const calls: { name: string; argument: number }[] = [];
  for (const { 0: token, 1: quoted, 2: bare, 3: area, 4: word, 5: opens, index } of formula.matchAll(TOKEN)) {
    const call = calls.at(-1);
    if (token === '[' || (opens && UNKNOWABLE.test(word ?? ''))) return undefined;
    if (opens || token === '(') calls.push({ name: word ?? '', argument: 0 });
    else if (token === ')') calls.pop();
    else if (token === ',' && call) call.argument += 1;
    else if (word && names.has(word.toLowerCase())) {
      const named = names.get(word.toLowerCase());
      if (!named) return undefined;
      references.push(...named);
    } else if (area) {
      const whole = { sheet: (quoted?.replaceAll("''", "'") ?? bare ?? '').toLowerCase(), ...readArea(area, shift) };
      // A question is looked up in a table that holds its score too, so only the two columns that are read count.
      const isLookUp = call?.name === 'VLOOKUP' && call.argument === 1;
      const wanted = isLookUp && /^, ?(\d+) ?[,)]/.exec(formula.slice(index + token.length))?.[1];
      const columns = wanted ? [whole.left, whole.left + Number(wanted) - 1] : [];
      references.push(...(wanted ? columns.map((column) => ({ ...whole, left: column, right: column })) : [whole]));
    }
  }
  return references;
}
