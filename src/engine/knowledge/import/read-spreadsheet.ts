import { parse } from 'csv-parse/sync';
import { unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { MAX_UNPACKED_BYTES, MEGABYTE } from '../../documents/reading-limits.js';
import { ImportError, type ImportedClause } from './imported-source.js';
import { readClauseTable, type Table } from './read-clause-table.js';

const SEPARATORS = [',', ';', '\t', '|'];
const NO_HEADER = 'No header row was found. Name one column "id" and another "text"; "title" and "theme" are optional.';

/** Tries each separator, since only the right one gives a header with several known names. */
export function readCsv(text: string): ImportedClause[] {
  let fault: string | undefined;
  for (const delimiter of SEPARATORS) {
    let table: Table;
    try {
      table = parse(text, {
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
  let unpacked = 0;
  try {
    unzipSync(bytes, {
      filter({ originalSize }) {
        unpacked += originalSize;
        return false;
      },
    });
    if (unpacked <= MAX_UNPACKED_BYTES) {
      return (await readWorkbook(Buffer.from(bytes))).map(({ data }) => data.map((row) => row.map(cellText)));
    }
  } catch {
    throw new ImportError('The file is not a readable XLSX workbook. Open it and save it again as .xlsx or .csv.');
  }
  throw new ImportError(
    `The workbook unpacks to over ${MAX_UNPACKED_BYTES / MEGABYTE} MB. Save the clauses' sheet alone.`,
  );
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
