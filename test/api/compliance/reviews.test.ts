import { expect, test } from 'vitest';
import { reportPath } from '../../../src/contract/documents/reviews.js';
import { MAX_PUBLIC_FILE_BYTES } from '../../../src/contract/limits.js';
import { SAMPLE_POLICY } from '../../support/inputs/sample-policy.js';
import { useTestServer } from '../../support/test-server.js';

const server = useTestServer();

test('a review quotes the document, stays in the chat and exports as a report', async () => {
  const visitor = server.client();
  const { body } = await visitor.review(SAMPLE_POLICY, { fileName: 'Sicherung <ü> 政策.txt', reviewObjective: 'all' });
  const { quotes } = body.analysis.findings.find(({ clause }) => clause.endsWith('8.13'));
  expect(SAMPLE_POLICY).toContain(quotes[0].text);
  expect(body.authoritativeUsage).toMatchObject({ documentReviewsUsed: 1, documentReviewsRemaining: 1 });
  expect((await visitor.get(`/api/conversations/${body.conversationId}/messages`)).body).toEqual([body.botMessage]);

  const path = reportPath(body.botMessage.review.id);
  const report = await visitor.get(path);
  expect(report.headers.get('content-type')).toContain('text/html');
  expect(decodeURIComponent(report.headers.get('content-disposition'))).toContain('Sicherung-ü-政策-review.html');
  expect(report.body).toMatch(/Sicherung &\S+;ü&\S+; 政策/);
  expect((await visitor.get(`${path}?format=docx`)).body.slice(0, 2)).toBe('PK');
  await visitor.delete(`/api/conversations/${body.conversationId}`);
  expect((await visitor.get(path)).status).toBe(404);
});

test('a custom standard is matched by its alias, and the third review is refused', async () => {
  const visitor = server.client();
  const { body } = await visitor.review(SAMPLE_POLICY, { standard: 'other', customStandard: 'rgpd' });
  expect(body.botMessage.review.standardName).toBe('GDPR');
  const { conversationId } = body;
  expect((await visitor.review(SAMPLE_POLICY, { conversationId })).body.conversationId).toBe(conversationId);
  expect(await visitor.review(SAMPLE_POLICY)).toMatchObject({ status: 403, body: { code: 'review_limit' } });
});

test.each([
  ['file_too_large', '2MB (~50 pages). Your file is 3.0MB', 'a'.repeat(3 << 20), {}],
  ['file_too_large', 'Your file is 2.1MB', 'a'.repeat(MAX_PUBLIC_FILE_BYTES + 1), {}],
  ['file_too_large', 'Your file is 2.1MB', 'a'.repeat(MAX_PUBLIC_FILE_BYTES + 9000), {}],
  ['unsupported_format', '.docx, .pdf, .txt', SAMPLE_POLICY, { fileName: 'policy.exe' }],
  ['too_many_pages', '5', SAMPLE_POLICY.repeat(60), {}],
  ['unreadable_document', 'empty', '', {}],
  ['unreadable_document', 'file', '%PDF-1.7 and no more', { fileName: 'policy.pdf' }],
  ['invalid_standard', 'Please enter a standard', SAMPLE_POLICY, { standard: 'other' }],
  ['standard_unavailable', 'GDPR', SAMPLE_POLICY, { standard: 'other', customStandard: 'ISO 99999' }],
  ['invalid_request', 'reviewObjective', SAMPLE_POLICY, { reviewObjective: 'some' }],
  ['not_found', 'Conversation', SAMPLE_POLICY, { conversationId: 'nope' }],
])('%s (%s) costs nothing', async (code, cause, contents, fields) => {
  const visitor = server.client();
  expect((await visitor.review(contents, fields)).body).toMatchObject({ code, error: expect.stringContaining(cause) });
  expect((await visitor.usage()).documentReviewsUsed).toBe(0);
  expect((await visitor.get('/api/conversations')).body).toEqual([]);
});

test('a request that is no form, or a form cut short, is refused', async () => {
  const visitor = server.client();
  expect((await visitor.post('/api/document-review', {})).body.code).toBe('file_required');
  const cut = '--b\r\nContent-Disposition: form-data; name="document"; filename="a.txt"\r\n\r\nBackups are';
  const headers = { 'content-type': 'multipart/form-data; boundary=b' };
  expect((await visitor.post('/api/document-review', cut, { headers })).body.code).toBe('invalid_request');
});
