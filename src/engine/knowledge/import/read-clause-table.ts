import { foldText } from '../../text/fold-text.js';
import { ImportError, type ImportedClause, LONGEST_ID, tidy } from './imported-source.js';

export type Table = readonly (readonly string[])[];

/** What people call each column, in our seven languages, the surest name first. */
const COLUMN_NAMES = {
  id: [
    /\b(id|identifier|identifiant|identificador|kennung)\b|编号|المعرف/,
    /^(ref|no|nr|num|code|codigo|n°|nº|#)|\b(number|numero|nummer|ref|reference)\b|رقم/,
    /^(clause|article|articulo|artigo|artikel|control|controle|section|clausula|abschnitt)$|条款|البند|الماده/,
  ],
  text: [
    /\b(text|texte|texto|wording|statement)\b|正文|النص/,
    /requirement|requisito|exigence|anforderung|要求|المتطلب/,
    /descri|beschreibung|content|contenu|contenido|inhalt|detail|内容|描述|الوصف/,
  ],
  title: [/\b(title|titre|titulo|titel|name|nom|nombre|nome|heading|topic|intitule|bezeichnung)\b|标题|名称|العنوان/],
  group: [
    /\b(theme|tema|thema|domain|domaine|dominio|family|categor\w+|kategorie|chapter|chapitre|capitulo|kapitel|group)\b|类别|الفيه/,
  ],
};
type Columns = Partial<Record<keyof typeof COLUMN_NAMES, number>>;

/** Titles and notes may stand above the header. */
const HEADER_SEARCH_ROWS = 30;
const LONGEST_HEADING = 60;

function readHeader(row: readonly string[]): Columns {
  const names = row.map((cell) => (cell.length > LONGEST_HEADING ? '' : foldText(tidy(cell)).replaceAll('_', ' ')));
  const columns: Columns = {};
  for (const role of ['id', 'title', 'text', 'group'] as const) {
    const isFree = (at: number): boolean => !Object.values(columns).includes(at);
    const found = COLUMN_NAMES[role].map((pattern) => names.findIndex((name, at) => isFree(at) && pattern.test(name)));
    columns[role] = found.find((at) => at >= 0);
  }
  return columns;
}

/** The clauses of a sheet, or nothing if it has no header that names an id and a title or text. */
export function readClauseTable(table: Table): ImportedClause[] | undefined {
  const headers = table.slice(0, HEADER_SEARCH_ROWS).map(readHeader);
  const start = headers.findIndex(({ id, title, text }) => id !== undefined && (title ?? text) !== undefined);
  const columns = headers[start];
  if (!columns) return undefined;

  const clauses: ImportedClause[] = [];
  const rowOf = new Map<string, number>();
  const header = table[start]?.map(tidy).join();
  table.forEach((row, at) => {
    if (at <= start || row.map(tidy).join() === header) return;
    const cell = (role: keyof Columns): string => row[columns[role] ?? -1] ?? '';
    // A spreadsheet in many countries writes the id 5.1 as 5,1.
    const id = tidy(cell('id'))
      .replace(/^'/, '')
      .replace(/^(\d+),(\d+)$/, '$1.$2');
    const [title, text] = [tidy(cell('title')), tidy(cell('text'))];
    const last = clauses.at(-1);
    if (!id && title && text && title !== last?.title)
      throw new ImportError(`Row ${at + 1} has a title and a text but no id. Give it one, or delete the row.`);
    // Merged cells leave the id empty on the rows that continue a clause; a lone cell is a heading or a note.
    if (!id && text) last?.paragraphs.push({ text });
    if (!id || !(title || text)) return;

    if (id.length > LONGEST_ID)
      throw new ImportError(`Row ${at + 1} has an id of over ${LONGEST_ID} characters. Check the id column.`);
    if (rowOf.has(id)) {
      const remedy = /^\d+\.\d$/.test(id)
        ? `If one is ${id}0, format the id column as text.`
        : 'Give each clause its own.';
      throw new ImportError(`Rows ${rowOf.get(id)} and ${at + 1} both have the id ${id}. ${remedy}`);
    }
    rowOf.set(id, at + 1);
    clauses.push({ id, title, group: tidy(cell('group')) || last?.group, paragraphs: text ? [{ text }] : [] });
  });
  return clauses;
}
