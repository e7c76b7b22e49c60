import { type Assessment, PACK_PARTS, type PackPart } from '../../contract/compliance/assessments.js';
import { recordsOf } from '../../contract/compliance/records.js';
import type { Language } from '../../contract/languages.js';
import { withholdParts } from '../assessment/withhold-parts.js';
import type { OutlineTable } from '../report/outline.js';
import type { StatementCopy } from '../statement/write-statement.js';
import { type Translate, translator } from '../text/translator.js';

export interface ExportInput {
  assessment: Assessment;
  /** Absent on the command line, which knows only a folder. */
  organizationName?: string;
  /** The Statement as it stands, which only a server has. */
  statement?: StatementCopy;
  /** All of them by default. */
  parts?: readonly PackPart[];
  language: Language;
  timestamp: Date;
}

export interface ExportContext extends ExportInput {
  parts: readonly PackPart[];
  t: Translate;
  /** The words shared with a single document's report. */
  report: Translate;
  /** By version or record id: a short label such as D07 or R02, the same in every file of one export. */
  references: ReadonlyMap<string, string>;
  /** By version or record id: where the file is, if the export is part of a pack. */
  paths: ReadonlyMap<string, string>;
}

function numbered(letter: string, ids: string[]): [string, string][] {
  const digits = Math.max(2, String(ids.length).length);
  return ids.map((id, at) => [id, letter + String(at + 1).padStart(digits, '0')]);
}

export function exportContext(input: ExportInput, paths: ExportContext['paths'] = new Map()): ExportContext {
  const { organizationName, statement, parts = PACK_PARTS, language, timestamp } = input;
  const assessment = withholdParts(input.assessment, parts);
  const versions = assessment.documents.map(({ versionId }) => versionId);
  const records = recordsOf(assessment.clauses).map(({ id }) => id);
  return {
    assessment,
    organizationName,
    statement,
    parts,
    language,
    timestamp,
    t: translator(language, 'pack'),
    report: translator(language, 'report'),
    references: new Map([...numbered('D', versions), ...numbered('R', records)]),
    paths,
  };
}

/** Columns from their keys under `column`, each with its width. A key that starts with `report.` is the report's. */
export function columnsOf({ t, report }: ExportContext, widths: Record<string, number>): OutlineTable['columns'] {
  return Object.entries(widths).map(([key, width]) => {
    const shared = key.match(/^report\.(.+)/)?.[1];
    return { title: shared ? report(shared.includes('.') ? shared : `column.${shared}`) : t(`column.${key}`), width };
  });
}
