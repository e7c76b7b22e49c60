import { countWords } from '../../documents/classify-text.js';
import { type Column, findTable, type Table } from '../../tables/find-table.js';
import { letterOf, listsDown } from '../../tables/sheet.js';
import { foldText } from '../../text/fold-text.js';
import { meaningOf, splitAnswer } from '../answer-words.js';

export interface AnswerColumns {
  answer?: number;
  text?: number;
  /** Where the answer is a mark under one of several titles. */
  marks?: { at: number; name: string }[];
  /** A title, a dropdown or earlier answers show the place. Otherwise it is only the first free column. */
  isSure?: boolean;
}

const ANSWER =
  /answer|respon[sd]e\b|reply|yes ?\/ ?no|antwort|ja ?\/ ?nein|respuesta|reponse|oui ?\/ ?non|resposta|s[ií]m? ?\/ ?n|回答|答复|答案|是\/否|الاجابه|الرد|الجواب/;
const STATUS =
  /complian|complies|comply|status|implemented|in place|y ?\/ ?n|erfullt|umgesetzt|cumpl|estado|conform|statut|atende|符合|状态|الحاله|الامتثال|نعم ?\/ ?لا/;
const WORDS =
  /comment|descri|detail|additional|explan|notes?\b|remarks?|justif|kommentar|bemerkung|erlauter|anmerkung|begrund|coment|observa|detall|explica|precision|remarque|备注|说明|ملاحظات|تعليق|التفاصيل|توضيح/;
const CUSTOMERS =
  /analyst|reviewer|assessor|auditor|internal use|\bcsc\b|(?<!to |for )customer|expected|preferred|example|sample|guidance|prufer|erwartet|beispiel|esperad|attendu|evaluad|evaluateur|avaliador|审核|المراجع/;
/** A header may run over this many rows. */
const HEADER_DEPTH = 4;

const LONGEST_TITLE_WORDS = 12;

/** The titles that count stand just above a question. Tables of scores, and questions with no titles, may come first. */
export function withFormHeader(table: Table, question: number, rows: readonly number[]): Table {
  const asked = new Set(rows);
  const isTitle = (cell: string, at: number): boolean =>
    at > question && countWords(cell) <= LONGEST_TITLE_WORDS && ANSWER.test(foldText(cell));
  const leads = (row: number): boolean =>
    !asked.has(row) &&
    Array.from({ length: HEADER_DEPTH }, (_, step) => row + step + 1).some((next) => asked.has(next));
  const titled = [...table.sheet.rows.keys()].filter((row) => leads(row) && table.sheet.rows[row]?.some(isTitle));
  const [first] = titled;
  return first === undefined || titled.includes(table.headerRow) ? table : findTable(table.sheet, first);
}

/** Side by side columns titled Yes and No, in the header or just under it. */
function findMarks({ sheet, headerRow }: Table, after: number, rows: readonly number[]): AnswerColumns['marks'] {
  const firstRow = rows.find((row) => row > headerRow) ?? 0;
  const top = Math.max(0, Math.min(headerRow, firstRow - HEADER_DEPTH));
  for (let row = firstRow - 1; row >= top; row--) {
    if (rows.includes(row)) break;
    const marks = (sheet.rows[row] ?? []).flatMap((name, at) => (at > after && meaningOf(name) ? { at, name } : []));
    const meanings = marks.map(({ name }) => meaningOf(name));
    if (meanings.includes('yes') && meanings.includes('no')) return marks.slice(0, new Set(meanings).size);
  }
  return undefined;
}

/** `rows` are those that hold a question. */
export function findAnswerColumns(table: Table, question: number, rows: readonly number[]): AnswerColumns {
  const { sheet, columns } = table;
  const share = (holds: (row: number) => unknown): number => rows.filter(holds).length / (rows.length || 1);
  const isComputed = (at: number): boolean => share((row) => sheet.formulas?.has(letterOf(at) + (row + 1))) > 0.9;
  const isCovered = (at: number): boolean => share((row) => sheet.covered?.has(letterOf(at) + (row + 1))) > 0.9;
  const isNamed = ({ name }: Column, words: RegExp): boolean => words.test(foldText(name));
  const isOurs = (column: Column): boolean =>
    !isComputed(column.at) && !isCovered(column.at) && !isNamed(column, CUSTOMERS);
  const isEmpty = ({ at }: Column): boolean => share((row) => sheet.rows[row]?.[at]) < 0.1;
  function shareOfLists(at: number, holds: (values: string[]) => boolean): number {
    const lists = listsDown(sheet, at);
    const fitting = new Set([...new Set(lists)].filter((values) => values && holds(values)));
    return share((row) => fitting.has(lists[row]));
  }
  const hasList = (at: number): boolean => shareOfLists(at, () => true) > 0.5;
  const asksYesOrNo = ({ at }: Column): boolean =>
    shareOfLists(at, (values) => values.some((value) => meaningOf(value) === 'yes')) > 0.2;
  function holdsAnswers({ at }: Column): boolean {
    const cells = rows.flatMap((row) => sheet.rows[row]?.[at] || []);
    return cells.filter((cell) => splitAnswer(cell).verdict).length > cells.length / 2;
  }

  const next = Array.from({ length: 8 }, (_, step): Column => {
    const at = question + 1 + step;
    return columns.find((column) => column.at === at) ?? { at, name: '', cells: [] };
  });
  // Some forms put the answer first. With no title for it after the question, the columns before it are tried too.
  const after = [...next, ...columns.filter(({ at }) => at > question + next.length)];
  const before = columns.filter(
    (column) => column.at < question && (isNamed(column, ANSWER) || isNamed(column, WORDS)),
  );
  const isReversed =
    !after.some((column) => isNamed(column, ANSWER)) && before.some((column) => isNamed(column, ANSWER));
  const offered = (isReversed ? [...before, ...after] : after).filter(isOurs);
  const marks = findMarks(table, question, rows);
  // "Mandatory" has a yes and a no as well, which the customer has filled in.
  const signs: ((column: Column) => boolean)[] = [
    (column) => asksYesOrNo(column) && (isNamed(column, ANSWER) || share((row) => sheet.rows[row]?.[column.at]) < 1),
    (column) => isNamed(column, ANSWER),
    (column) => isNamed(column, STATUS) && (isEmpty(column) || holdsAnswers(column)),
    asksYesOrNo,
    (column) => !column.name && holdsAnswers(column),
  ];
  const answer =
    marks?.[0]?.at ?? signs.reduce<Column | undefined>((one, sign) => one ?? offered.find(sign), undefined)?.at;
  // A sheet whose answers are computed shows another sheet's, for the customer to read.
  const isShown = (column: Column): boolean =>
    column.at > question && isNamed(column, ANSWER) && !isNamed(column, CUSTOMERS) && isComputed(column.at);
  if (columns.some((column) => isShown(column) && column.at < (answer ?? Number.POSITIVE_INFINITY))) return {};

  const last = marks?.at(-1)?.at ?? answer;
  const worded = offered.find(
    (column) =>
      (isReversed ? column.at !== answer : column.at > (last ?? question)) &&
      (isNamed(column, WORDS) || isNamed(column, ANSWER)) &&
      !hasList(column.at) &&
      !sheetFills(column),
  );
  function sheetFills({ at }: Column): boolean {
    // Full beside an empty answer, it is the customer's own text.
    return (
      share(
        (row) =>
          sheet.rows[row]?.[at] &&
          !(answer !== undefined && sheet.rows[row]?.slice(answer, (last ?? answer) + 1).some(Boolean)),
      ) > 0.5
    );
  }
  if (answer !== undefined) return { answer, text: worded?.at, marks, isSure: true };
  return { answer: (worded ?? offered.find(isEmpty))?.at, isSure: worded !== undefined };
}
