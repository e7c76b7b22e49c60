import { strFromU8, unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { describe, expect, it } from 'vitest';
import { sampleAnalysis } from '../../../test/support/inputs/sample-analysis.js';
import { readDocx } from '../documents/docx/read-docx.js';
import { REPORT_FORMATS, type ReportFormat, renderReport } from './render-report.js';
import type { ReportInput } from './report-input.js';

const input: ReportInput = {
  documentName: 'Access policy.pdf',
  standardName: 'ISO 27001',
  analysis: sampleAnalysis(),
  timestamp: '2026-03-01T09:30:00Z',
  language: 'en',
};

async function textOf(format: ReportFormat, changes: Partial<ReportInput>): Promise<string> {
  const { bytes } = await renderReport(format, { ...input, ...changes });
  if (format === 'docx') return (await readDocx(bytes)).text;
  if (format === 'xlsx')
    return (await readXlsxFile(bytes)).flatMap(({ sheet, data }) => [sheet, ...data.flat()]).join('\n');
  return bytes
    .toString()
    .replace(/<[^>]*>/g, '')
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
}

async function sourceOf(format: ReportFormat, changes: Partial<ReportInput>): Promise<string> {
  const { bytes } = await renderReport(format, { ...input, ...changes });
  return format === 'html'
    ? bytes.toString()
    : Object.values(unzipSync(bytes))
        .map((part) => strFromU8(part))
        .join('');
}

it('gives Arabic cells their own direction in an English workbook', async () => {
  expect(
    await sourceOf('xlsx', { analysis: sampleAnalysis(() => 'GDPR و ISO/IEC 27001 و NIST CSF في عملنا') }),
  ).toContain('readingOrder="2"');
  expect(await sourceOf('xlsx', {})).not.toContain('readingOrder');
});

describe.each(REPORT_FORMATS)('the %s report', (format) => {
  it.each(['Plain', 'وفق ISO 27001 فقط', '访问控制', '=1+1 <b>&"'])('holds every field as text: %s', async (words) => {
    const said: string[] = [];
    const analysis = sampleAnalysis((field) => {
      said.push(`${words} ${field}`);
      return `${words} ${field}`;
    });
    const text = await textOf(format, { analysis });
    expect(said.filter((field) => !text.includes(field))).toEqual([]);
    expect(text).toContain('March 1, 2026');
    expect(text).not.toMatch(/\b(?:column|section|facts|level|verdict)\.\w/);
  });

  it('leaves out the sections that the objective does not fill', async () => {
    const text = await textOf(format, { analysis: { ...input.analysis, sections: ['gaps'] } });
    expect(text).toContain('Gap Analysis');
    expect(text).not.toContain('Guided Recommendations');
  });

  it('runs right to left in Arabic only', async () => {
    const mark = { html: '<html lang="ar" dir="rtl">', docx: '<w:bidi/>', xlsx: 'rightToLeft="1"' }[format];
    expect(await sourceOf(format, { language: 'ar' })).toContain(mark);
    expect(await sourceOf(format, {})).not.toContain(mark);
  });

  it('makes no markup or formula of a document’s text, and drops what XML forbids', async () => {
    const analysis = sampleAnalysis(() => '=SUM(A1)\u0000\u0008<script>x</script>');
    const source = await sourceOf(format, { analysis, documentName: '</title><script>' });
    expect(source).toContain('=SUM(A1)');
    expect(source).not.toMatch(/<script|<f[ >]|[^\P{Cc}\t\r\n]/u);
  });

  it('is named after the document', async () => {
    const { fileName } = await renderReport(format, { ...input, documentName: '../سياسة "v2".PDF' });
    expect(fileName).toBe(`سياسة-v2-review.${format}`);
  });
});
