import { join } from 'node:path';
import { z } from 'zod';
import { readDocumentFile } from '../../src/cli/read-document-file.js';
import { comparable, type Measure, readRows } from './measuring.js';

const phrases = z.array(z.string().transform(comparable)).default([]);
const rowSchema = z.object({
  file: z.string(),
  /** The error code that the file should be refused with. A scan may be read instead. */
  refusal: z.string().optional(),
  must_contain: phrases,
  must_not_contain: phrases,
  once: phrases,
});

const READ_BY_OCR_CHARACTERS = 40;

export const measureFiles: Measure = async ({ folder, miss }) => {
  const rows = readRows(join(folder, 'expected.jsonl'), rowSchema);
  let wrong = 0;
  for (const row of rows) {
    const result = await readDocumentFile(join(folder, row.file));
    const code = 'error' in result ? result.error.code : undefined;
    const text = 'document' in result ? comparable(result.document.text) : '';
    const times = (phrase: string): number => text.split(phrase).length - 1;

    const right = row.refusal
      ? code === row.refusal || (row.refusal === 'scanned' && text.length > READ_BY_OCR_CHARACTERS)
      : !code &&
        row.must_contain.every(times) &&
        !row.must_not_contain.some(times) &&
        row.once.every((phrase) => times(phrase) === 1);
    if (!right) miss(`${row.file}${code ? ` (refused as ${code})` : ''}`);
    wrong += Number(!right);
  }
  return { files: rows.length, wrong };
};
