import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { buildDocx, buildPdf, paragraph, sampleFile } from '../../../test/support/inputs/sample-files.js';
import { DocumentError, ReadersBusyError } from './document-error.js';
import { readDocument } from './read-document.js';
import { MAX_FILE_BYTES, MAX_UNPACKED_BYTES, MAX_WAITING_FILES } from './reading-limits.js';

const sentence = 'Visitors sign in at reception.';
const pdf = buildPdf([{ lines: [sentence] }]);
const docx = buildDocx(paragraph(sentence));
const compound = Buffer.from('d0cf11e0a1b11ae1', 'hex');

describe('readDocument', () => {
  it.each([
    ['POLICY.PDF', pdf],
    ['policy.Docx', docx],
    ['policy.TXT', Buffer.from(sentence)],
    ['really-a-pdf.docx', pdf],
    ['really-a-docx.doc', docx],
  ])('reads %s', async (name, bytes) => {
    const size = bytes.length;
    expect(await readDocument(bytes, name)).toMatchObject({ text: sentence, pages: 1 });
    expect(bytes.length).toBe(size);
  });

  it.each([
    ['empty.pdf', 'empty', 'emptyFile', () => Buffer.alloc(0)],
    ['blank.txt', 'empty', 'noText', () => Buffer.from(' \n\n')],
    ['blank.docx', 'empty', 'noText', () => buildDocx('<w:p/>')],
    ['blank.pdf', 'empty', 'noText', () => buildPdf([{}])],
    [
      'photo.pdf',
      'scanned',
      'scanned',
      () => buildPdf([{ scan: { width: 8, height: 2, bits: Uint8Array.of(0, 15) } }]),
    ],
    ['locked.pdf', 'password', 'password', () => buildPdf([{ lines: [sentence] }], { locked: true })],
    [
      'locked.docx',
      'password',
      'password',
      () => Buffer.concat([compound, Buffer.from('EncryptedPackage', 'utf16le')]),
    ],
    ['old.doc', 'unsupported', 'oldWord', () => compound],
    ['cut.pdf', 'corrupt', 'truncated', () => pdf.subarray(0, pdf.length / 2)],
    ['cut.docx', 'corrupt', 'truncated', () => docx.subarray(0, docx.length / 2)],
    ['broken.pdf', 'corrupt', 'damaged', () => Buffer.from('%PDF-1.7\nnothing\n%%EOF')],
    ['broken.docx', 'corrupt', 'damaged', () => buildDocx('<w:p>')],
    ['page.pdf', 'corrupt', 'mislabelled', () => Buffer.from('<html>Sign in</html>')],
    ['sheet.docx', 'unsupported', 'otherFormat', () => zipSync({ 'xl/workbook.xml': strToU8('<workbook/>') })],
    ['program.txt', 'unsupported', 'binary', () => Uint8Array.from({ length: 2000 }, (_, index) => index * 7)],
    ['table.tsv', 'unsupported', 'extension', () => Buffer.from('a,b')],
    ['huge.txt', 'too_large', 'tooManyBytes', () => Buffer.alloc(MAX_FILE_BYTES + 1)],
    ['swollen.docx', 'too_large', 'unpacksTooLarge', () => buildDocx(' '.repeat(MAX_UNPACKED_BYTES))],
    [
      'swollen.pdf',
      'too_large',
      'unpacksTooLarge',
      () => buildPdf([{ content: Buffer.alloc(MAX_UNPACKED_BYTES + 1, ' ') }]),
    ],
  ])('refuses %s as %s', async (name, code, reason, make) => {
    const error = await readDocument(make(), name).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(DocumentError);
    expect(error).toMatchObject({ code, reason });
    expect(error.message).not.toMatch(/errors\.|\{\{/);
  });

  it('refuses a document over the page limit, and reads one at it', async () => {
    const twoPages = buildPdf([{ lines: [sentence] }, { lines: [sentence] }]);
    await expect(readDocument(twoPages, 'a.pdf', { maxPages: 1 })).rejects.toThrow('has 2 pages, and the limit is 1');
    await expect(readDocument(Buffer.alloc(3001, 'a'), 'a.txt', { maxPages: 1 })).rejects.toThrow('has 2 pages');
    expect((await readDocument(Buffer.alloc(3000, 'a'), 'a.txt', { maxPages: 1 })).pages).toBe(1);
  });

  it('stops a scan when cancelled, and reads the next file', async () => {
    const cancel = new AbortController();
    const onProgress = ({ stage }) => stage === 'ocr' && cancel.abort(new Error('cancelled'));
    await expect(
      readDocument(sampleFile('scan-en.pdf'), 'a.pdf', { signal: cancel.signal, onProgress }),
    ).rejects.toThrow('cancelled');
    expect((await readDocument(pdf, 'a.pdf')).text).toBe(sentence);
  });

  it('turns files away when the queue is full, and finishes those it took', async () => {
    const reads = Array.from({ length: MAX_WAITING_FILES + 3 }, () => readDocument(Buffer.from(sentence), 'a.txt'));
    const refused = (await Promise.allSettled(reads)).filter(({ status }) => status === 'rejected');
    expect(refused).toEqual([{ status: 'rejected', reason: expect.any(ReadersBusyError) }]);
  });
});
