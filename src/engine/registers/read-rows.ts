import { createHash } from 'node:crypto';
import type { Register, Values } from '../../contract/registers/declaration.js';
import { type EntryChange, MAX_TEXT_CHARACTERS } from '../../contract/registers/input.js';
import type { ImportReply } from '../../contract/registers/replies.js';
import { MAX_TITLE_CHARACTERS } from '../../contract/work/tasks.js';
import { printable } from '../report/format-text.js';
import { shareThread } from '../share-thread.js';
import { letterOf } from '../tables/sheet.js';
import { applyChange } from './apply-change.js';
import type { MatchedTable } from './match-columns.js';
import { cellReader, type ImportContext } from './read-cells.js';
import { blankEntry, type EntryContent, withProfile } from './stored-entry.js';

export interface ReadRows {
  /** `reference` is what the file's own column of ids says. */
  rows: { entry: EntryContent; reference?: string }[];
  warnings: ImportReply['warnings'];
  /** The first row with more text than an entry can keep. */
  overlongRow?: number;
}

/** Whatever has no field, or does not fit its field, goes into the description under its header, so no cell is lost. */
export async function readRows(
  register: Register,
  { sheet, headerRow, columns }: MatchedTable,
  context: ImportContext & { ownerId: string },
): Promise<ReadRows> {
  const readers = columns.map(({ field }) => (field ? cellReader(register, field, context) : undefined));
  const result: ReadRows = { rows: [], warnings: [] };
  const share = shareThread();
  for (const { column, top, bottom } of sheet.mergedDown)
    for (const row of sheet.rows.slice(Math.max(top, headerRow) + 1, bottom + 1))
      if (top > headerRow && row.some(Boolean)) row[column] = sheet.rows[top]?.[column] ?? '';

  for (const [at, cells] of sheet.rows.entries()) {
    if (at <= headerRow || !cells.some(Boolean)) continue;
    await share();
    const read: Values = {};
    const kept: string[] = [];
    const warn = (column: string, problem: ImportReply['warnings'][number]['problem']) =>
      result.warnings.push({ row: at + 1, column, problem });
    for (const [position, { at: column, name, field }] of columns.entries()) {
      const [cell, header] = [cells[column], name || letterOf(column)];
      if (!cell) {
        if (field === 'title') warn(header, 'untitled');
        continue;
      }
      const value = readers[position]?.(cell);
      if (field) read[field] = value;
      if (field && value === undefined) warn(header, 'unreadable');
      else if (register.fields[field ?? '']?.kind === 'moment' && !cell.includes(':')) warn(header, 'no_time');
      const isCut = field === 'title' && cell.length > MAX_TITLE_CHARACTERS;
      if (value === undefined || field === 'reference' || isCut) kept.push(`${header}: ${cell}`);
    }
    const { title, reference, state, owner, nextReview, clauses, ...values } = read;
    if (!title) continue;
    const description = [values.description ?? [], kept].flat().join('\n');
    if (description.length > MAX_TEXT_CHARACTERS) return { ...result, overlongRow: at + 1 };
    const change = {
      title: printable(String(title).slice(0, MAX_TITLE_CHARACTERS)),
      state,
      ownerId: owner,
      nextReview,
      clauses,
      values: { ...values, description },
    } as EntryChange;
    const origin = createHash('sha256').update(JSON.stringify(cells)).digest('base64url').slice(0, 22);
    const entry = applyChange(register, { ...blankEntry(register, context.ownerId), origin }, change);
    result.rows.push({
      entry: withProfile(register, entry, context.profile),
      reference: reference as string | undefined,
    });
  }
  return result;
}
