import { countWords, endsSentence } from '../../documents/classify-text.js';
import type { GuessedTable } from '../../tables/choose-sheets.js';
import { isId, isProse, splitIdFromText } from '../../tables/find-table.js';
import type { Sheet } from '../../tables/sheet.js';
import { listColumns, quoted, type WordProblem } from '../../tables/word-problems.js';
import { foldText } from '../../text/fold-text.js';
import { ImportError, type ImportedClause, isWithdrawn, LONGEST_ID, MAX_CLAUSES } from './imported-source.js';

interface Row {
  /** As a spreadsheet shows it. */
  number: number;
  cells: string[];
  id: string;
  title: string;
  text: string;
  group: string;
}

type Seen = Map<string, Row & { sheet: Sheet }>;

const LONGEST_SECTION_WORDS = 8;
const LONGEST_GROUP = 120;

const isHeading = (text: string): boolean => !endsSentence(text) && countWords(text) <= LONGEST_SECTION_WORDS;
const isUnder = (id: string, parent: string): boolean =>
  id.startsWith(parent) && /^[^\d]/.test(id.slice(parent.length));
/** A section's cell may go on to describe it: "Data (PR.DS): Data are managed…". */
const groupName = (cell: string): string => (cell.split(': ')[0] ?? '').slice(0, LONGEST_GROUP);

function readRows({ table: { sheet, headerRow }, columns }: GuessedTable): Row[] {
  const header = sheet.rows[headerRow]?.join();
  return sheet.rows.flatMap((cells, at) => {
    if (at <= headerRow || !cells.some(Boolean) || cells.join() === header) return [];
    const cell = (role: keyof typeof columns): string => cells[columns[role]?.at ?? -1] ?? '';
    const inner = isId(cell('id')) ? undefined : splitIdFromText(cell('id'));
    const isOne = columns.id === columns.text;
    // A spreadsheet in many countries writes the id 5.1 as 5,1.
    const id = (inner?.[0] ?? (isOne ? '' : cell('id'))).replace(/^'/, '').replace(/^(\d+),(\d+)$/, '$1.$2');
    const [title, text] = isOne
      ? [cell('title'), inner?.[1] ?? cell('text')]
      : [cell('title') || inner?.[1], cell('text')];
    return { number: at + 1, cells, id, title: title ?? '', text, group: groupName(cell('group')) };
  });
}

/** What a row calls the section that it opens, if it is one and no clause. */
function sectionOf(row: Row, next: Row | undefined, { columns }: GuessedTable): string | undefined {
  const { id, title, text, cells } = row;
  if (!title && !text) return row.group || groupName(cells.find(Boolean) ?? '');
  const leadsNext = id !== '' && next !== undefined && isUnder(next.id, id);
  if (leadsNext && columns.text && (!text || text === title || (!title && isHeading(text) && !isHeading(next.text))))
    return title || text;
  // A chapter's own row fills the chapter's id, and leaves the requirement's empty.
  const hasOuterId = cells.slice(0, columns.id?.at).some((cell) => isId(cell) && next && isUnder(next.id, cell));
  return !id && (hasOuterId || (!text && title) || (!title && isHeading(text) && next?.id && !isHeading(next.text)))
    ? title || text
    : undefined;
}

/** Stored as a number, 3.10 is 3.1. After 3.9 it can be nothing else. */
function restoreZero(id: string, previous = ''): string {
  const [, chapter, tens] = /^(\d+)\.(\d)$/.exec(id) ?? [];
  return chapter && previous === `${chapter}.${Number(tens) * 10 - 1}` ? `${id}0` : id;
}

const isVoid = ({ title, text, cells }: Row): boolean =>
  isWithdrawn(text) ||
  isWithdrawn(title) ||
  cells.some((cell) => /^(?:withdrawn|deprecated|retired)$/.test(foldText(cell)));

type Refuse = (key: string, values?: object) => never;

/** Whether an earlier row is this very clause, as when a form asks a question on several of its sheets. */
function isRepeat(row: Row, sheet: Sheet, seen: Seen, refuse: Refuse): boolean {
  const { id } = row;
  if (id.length > LONGEST_ID) refuse('longId', { limit: LONGEST_ID });
  if (/^\d{4}-\d\d-\d\d$/.test(id)) refuse('dateId', { id });
  const earlier = seen.get(id);
  if (!earlier) seen.set(id, { ...row, sheet });
  if (!earlier || (earlier.text === row.text && earlier.title === row.title)) return earlier !== undefined;
  const key = earlier.sheet !== sheet ? 'idOnOtherSheet' : /^\d+\.\d$/.test(id) ? 'lostZero' : 'sameId';
  return refuse(key, { id, earlier: earlier.number, sheet: quoted(earlier.sheet.name) });
}

function readSheet(candidate: GuessedTable, seen: Seen, word: WordProblem): ImportedClause[] {
  const { table, columns } = candidate;
  const rows = readRows(candidate);
  const clauses: ImportedClause[] = [];
  let open: ImportedClause | undefined;
  let [group, lastId] = ['', ''];
  for (const [at, row] of rows.entries()) {
    const refuse: Refuse = (key, values) => {
      throw new ImportError({ worded: word(key, { row: row.number, ...values }, table.sheet) });
    };
    row.id = restoreZero(row.id, lastId);
    const { id, title, text, cells } = row;
    lastId = id || lastId;
    if (isVoid(row)) {
      group = row.group || group;
      // Rows that continue it go nowhere.
      open = { id, title, paragraphs: [] };
      continue;
    }
    if (isId(id) && !title && !text && !isUnder(rows[at + 1]?.id ?? '', id)) {
      const stray = table.columns.filter(
        (column) => !Object.values(columns).includes(column) && isProse(cells[column.at] ?? ''),
      );
      if (stray.length > 0) refuse('strayText', { columns: listColumns(stray) });
      continue;
    }
    const section = sectionOf(row, rows[at + 1], candidate);
    group = row.group || (columns.group ? group : (section ?? group));
    if (section !== undefined) open = undefined;
    else if (id) {
      open = { id, title, group: group || undefined, paragraphs: text ? [{ text }] : [] };
      if (!isRepeat(row, table.sheet, seen, refuse)) clauses.push(open);
    } else if (open && (!title || title === open.title)) {
      // Merged cells leave the id empty on the rows that continue a clause.
      open.paragraphs.push({ text });
    } else if (clauses.length > 0 || at + 1 === rows.length || cells.filter(Boolean).length > 1) refuse('noId');
  }
  return clauses;
}

/** SP 800-53A gives each part of a control a row, thousands in all. They become the paragraphs of their control. */
function foldParts(clauses: readonly ImportedClause[]): ImportedClause[] {
  const folded: ImportedClause[] = [];
  for (const clause of clauses) {
    const parent = folded.at(-1);
    if (parent && isUnder(clause.id, parent.id) && [parent.title, ''].includes(clause.title)) {
      parent.paragraphs.push(...clause.paragraphs.map(({ text }) => ({ ref: clause.id, text })));
    } else folded.push(clause);
  }
  return folded;
}

/** Section rows and withdrawn controls are no clauses. */
export function readClauseTables(chosen: readonly GuessedTable[], word: WordProblem): ImportedClause[] {
  const seen: Seen = new Map();
  const clauses = chosen.flatMap((candidate) => readSheet(candidate, seen, word));
  return clauses.length > MAX_CLAUSES ? foldParts(clauses) : clauses;
}
