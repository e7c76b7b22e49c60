import { foldText } from '../text/fold-text.js';
import { type Guess, isCounter } from './choose-columns.js';
import { rankOfName } from './column-names.js';
import { isId, splitIdFromText, type Table } from './find-table.js';

export interface GuessedTable extends Guess {
  table: Table;
}

const SIDE_SHEET =
  /change ?(?:log|history)|^changes$|revision|history|histori|release notes|^versions?$|anderungs(?:historie|protokoll|verlauf)|^(?:historial de )?cambios$|^alteracoes$|glossar|glosario|instruction|read ?me|introduc|acknowledg|mapping|crosswalk|legend|变更记录|修订|说明|التغييرات|تعليمات/;
/** Another table of this share of the largest one's rows may be the one that was meant. */
const RIVAL_SIZE = 0.5;
/** With more rows for each of another sheet's, that one only lists its chapters. */
const MOST_PER_CONTROL = 8;

export const isSideSheet = (name: string): boolean => SIDE_SHEET.test(foldText(name));

const idsOf = ({ columns }: GuessedTable): string[] =>
  (columns.id?.cells ?? []).flatMap((cell) => (isId(cell) ? cell : (splitIdFromText(cell)?.[0] ?? cell)));
const textRank = ({ columns, rivals }: GuessedTable): number =>
  rankOfName((columns.text ?? rivals[0])?.name ?? '', 'text');
const shapeOf = (id = ''): string => id.replace(/[\p{L}&]+/gu, 'a').replace(/\d+/g, '0');

/** Rows that are only counted have like ids by chance. */
const ownIdsOf = (one: GuessedTable): string[] => (one.columns.id && isCounter(one.columns.id) ? [] : idsOf(one));

/** Guidance and mappings repeat the ids of earlier sheets. Questions and objectives add to the end of the controls' ids. */
function isSide(one: GuessedTable, all: readonly GuessedTable[]): boolean {
  const own = idsOf(one);
  const earlier = new Set(all.slice(0, all.indexOf(one)).flatMap(ownIdsOf));
  const holdsControls = (other: GuessedTable): boolean =>
    other !== one && textRank(other) === 0 && idsOf(other).length * MOST_PER_CONTROL > own.length;
  const controls = new Set(all.filter(holdsControls).flatMap(ownIdsOf));
  const isKnown = (id: string): boolean =>
    earlier.has(id) || [...id.matchAll(/[._ (]/g)].some(({ index }) => controls.has(id.slice(0, index)));
  return own.filter(isKnown).length > own.length / 2;
}

/** A framework is often split by chapter, and a form by topic. */
function isChapter(one: GuessedTable, other: GuessedTable): boolean {
  const isSame = (role: 'id' | 'text'): boolean => one.columns[role]?.name === other.columns[role]?.name;
  const firstId = (candidate: GuessedTable): string | undefined => idsOf(candidate).find(isId);
  const isAlike = shapeOf(firstId(one)) === shapeOf(firstId(other)) && textRank(one) === textRank(other);
  return (isSame('id') && isSame('text')) || isAlike;
}

/** The sheets that hold the table, in their order, and any others that could as well be meant. */
export function chooseSheets(candidates: readonly GuessedTable[]): { chosen: GuessedTable[]; rivals: GuessedTable[] } {
  const usable = candidates.filter(
    ({ table, columns, rivals }) =>
      !table.sheet.isHidden && columns.id && (columns.text || columns.title || rivals.length > 0),
  );
  const named = usable.filter(({ table }) => !isSideSheet(table.sheet.name));
  const withText = (named.length > 0 ? named : usable).filter(
    ({ columns, rivals }) => columns.text || rivals.length > 1,
  );
  const tables = withText.length > 0 ? withText : named.length > 0 ? named : usable;
  const own = tables.filter((one) => !isSide(one, tables));
  const weigh = (one: GuessedTable): number => idsOf(one).length * (textRank(one) === 0 ? 2 : 1);
  const [main] = own.toSorted((a, b) => weigh(b) - weigh(a));
  if (!main) return { chosen: tables.slice(0, 1), rivals: [] };
  // Sheets of one layout that number their rows alike are chapters all the same, and their clash is reported.
  const isRenumbered = (one: GuessedTable): boolean =>
    one.table.columns.map(({ name }) => name).join() === main.table.columns.map(({ name }) => name).join();
  const chosen = tables.filter((one) => (own.includes(one) && isChapter(one, main)) || isRenumbered(one));
  const size = chosen.reduce((sum, one) => sum + weigh(one), 0);
  return { chosen, rivals: own.filter((one) => !chosen.includes(one) && weigh(one) > size * RIVAL_SIZE) };
}
