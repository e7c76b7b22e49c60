import { RECORD_HEADING } from '../evidence/fixed-readings.js';
import { indexDocument, type SearchableDocument } from '../library/index-document.js';
import type { Models } from '../models/models.js';

export interface RecordToIndex {
  id: string;
  fileName: string;
  date: string;
  note: string;
}

/** A record is judged by its file's name and its note, which is what the person who attached it vouched for. */
export async function indexRecords(
  models: Models,
  records: readonly RecordToIndex[],
  signal?: AbortSignal,
): Promise<SearchableDocument[]> {
  const texts = records.map(({ fileName, note }) =>
    [fileName.replace(/[_.-]+/g, ' '), note].filter(Boolean).join('. '),
  );
  const vectors = await models.embed('multilingual', texts, { role: 'query', signal });
  return records.map(({ id, fileName, date }, at) => {
    const text = texts[at] as string;
    const passages = [{ start: 0, end: text.length, page: null, heading: RECORD_HEADING }];
    const encoded = { passages: [vectors[at] as Float32Array], headings: [] };
    return indexDocument(id, `${fileName} (${date})`, {
      text,
      language: 'en',
      titles: [],
      headings: [],
      passages,
      vectors: encoded,
    });
  });
}
