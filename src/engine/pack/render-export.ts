import { writeDocx } from '../report/write-docx.js';
import { writeHtml } from '../report/write-html.js';
import { writeXlsx } from '../report/write-xlsx.js';
import type { ExportContext } from './export-context.js';
import { outlineAssessment } from './outline-assessment.js';
import { gapSheets } from './tabulate-gaps.js';
import { aboutSheet, evidenceSheets, statementSheets } from './tabulate-statement.js';

const workbook = (context: ExportContext, ...groups: (typeof gapSheets)[]): Promise<Buffer> =>
  writeXlsx([...groups.flatMap((sheetsOf) => sheetsOf(context)), aboutSheet(context)], context.language);

const RENDERERS = {
  statement: (context) => workbook(context, statementSheets, evidenceSheets),
  gaps: (context) => workbook(context, gapSheets),
  /** Both workbooks in one. */
  xlsx: (context) => workbook(context, statementSheets, gapSheets, evidenceSheets),
  docx: (context) => writeDocx(outlineAssessment(context)),
  html: async (context) => Buffer.from(writeHtml(outlineAssessment(context))),
} satisfies Record<string, (context: ExportContext) => Promise<Buffer>>;

export type ExportKind = keyof typeof RENDERERS;

export const renderExport = (kind: ExportKind, context: ExportContext): Promise<Buffer> => RENDERERS[kind](context);
