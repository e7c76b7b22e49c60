import { printable } from './format-text.js';
import { outlineReview } from './outline-review.js';
import { renderHtmlReport } from './render-html-report.js';
import type { ReportInput } from './report-input.js';
import { tabulateReview } from './tabulate-review.js';

export const REPORT_FORMATS = ['html', 'docx', 'xlsx'] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

export const CONTENT_TYPES: Record<ReportFormat, string> = {
  html: 'text/html; charset=utf-8',
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

export interface RenderedReport {
  bytes: Buffer;
  contentType: string;
  /** Named after the document. It may hold any letters, so a header must encode it. */
  fileName: string;
}

export async function renderReport(format: ReportFormat, input: ReportInput): Promise<RenderedReport> {
  const stem = printable(input.documentName)
    .replace(/\.[a-z]{2,8}$/i, '')
    .replace(/[^\p{L}\p{M}\p{N}._]+/gu, '-')
    .replace(/^[-.]+|[-.]+$/g, '');
  const fileName = `${[...stem].slice(0, 60).join('') || 'document'}-review.${format}`;
  return { bytes: await write(format, input), contentType: CONTENT_TYPES[format], fileName };
}

/** The Office writers are large, so they load on first use. */
async function write(format: ReportFormat, input: ReportInput): Promise<Buffer> {
  if (format === 'html') return Buffer.from(renderHtmlReport(input));
  if (format === 'docx') return (await import('./write-docx.js')).writeDocx(outlineReview(input));
  return (await import('./write-xlsx.js')).writeXlsx(tabulateReview(input), input.language);
}
