import { parse } from 'csv-parse/sync';
import readWorkbook from 'read-excel-file/node';
import { checkCharacters } from '../../documents/assemble-document.js';
import { DocumentError } from '../../documents/document-error.js';
import { checkGrid, checkWorkbook } from './check-workbook.js';
import { ImportError, type ImportedClause } from './imported-source.js';
import { readClauseTable, type Table } from './read-clause-table.js';

const SEPARATORS = [',', ';', '\t', '|'];
const NO_HEADER = 'No header row was found. Name one column "id" and another "text"; "title" and "theme" are optional.';

function count(text: string, sign: string): number {
  let found = 0;
  for (let at = text.indexOf(sign); at >= 0; at = text.indexOf(sign, at + 1)) found += 1;
  return found;
}

/** Tries each separator, since only the right one gives a header with several known names. */
export function readCsv(text: string): ImportedClause[] {
  let fault: string | undefined;
  const rows = count(text.trimEnd(), '\n') + 1;
  for (const delimiter of SEPARATORS) {
    checkGrid(rows, rows + count(text, delimiter));
    let table: Table;
    try {
      table = parse(text.trimEnd(), {
        delimiter,
        relax_column_count: true,
        relax_quotes: true,
        ltrim: delimiter !== '\t',
        record_delimiter: ['\r\n', '\n', '\r'],
      });
    } catch (error) {
      fault ??= `The file could not be read as CSV: ${(error as Error).message}.`;
      continue;
    }
    const clauses = readClauseTable(table);
    if (clauses) return clauses;
  }
  throw new ImportError(fault ?? NO_HEADER);
}

function cellText(value: unknown): string {
  return value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? '');
}

async function readSheets(bytes: Uint8Array): Promise<Table[]> {
  try {
    checkWorkbook(bytes);
    const sheets = (await readWorkbook(Buffer.from(bytes))).map(({ data }) => data.map((row) => row.map(cellText)));
    // A workbook stores a text once, however many cells show it.
    checkCharacters(sheets.flat(2).reduce((sum, cell) => sum + cell.length, 0));
    return sheets;
  } catch (error) {
    if (error instanceof DocumentError) throw error;
    throw new ImportError('The file is not a readable XLSX workbook. Open it and save it again as .xlsx or .csv.');
  }
}

/** Reads every sheet that has a header, since a framework is often split by chapter behind a cover sheet. */
export async function readXlsx(bytes: Uint8Array): Promise<ImportedClause[]> {
  const sheets = (await readSheets(bytes)).map(readClauseTable).filter((clauses) => clauses !== undefined);
  if (sheets.length === 0) throw new ImportError(NO_HEADER);
  const clauses = sheets.flat();
  const dated = clauses.find(({ id }) => /^\d{4}-\d\d-\d\d$/.test(id));
  if (dated)
    throw new ImportError(
      `The spreadsheet turned an id into the date ${dated.id}. Format the id column as text, and retype it.`,
    );
  return clauses;
}
