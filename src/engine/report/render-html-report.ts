import { outlineReview } from './outline-review.js';
import type { ReportInput } from './report-input.js';
import { writeHtml } from './write-html.js';

export function renderHtmlReport(input: ReportInput): string {
  return writeHtml(outlineReview(input));
}
