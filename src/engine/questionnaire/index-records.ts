import type { Language } from '../../contract/languages.js';
import { RECORD_HEADING } from '../evidence/fixed-readings.js';
import { indexDocument, type SearchableDocument } from '../library/index-document.js';
import type { Models } from '../models/models.js';
import { translator } from '../text/translator.js';
import type { Holdings } from './answer-part.js';
import { certificateIn, type ProfileFact } from './profile-facts.js';

export interface RecordToIndex {
  id: string;
  fileName: string;
  date: string;
  note: string;
}

interface Statement {
  id: string;
  name: string;
  text: string;
  heading?: string;
}

/** Each becomes a document of one passage, so that a quote names the very thing that it rests on. */
async function indexStatements(
  models: Models,
  statements: readonly Statement[],
  language: Language,
  signal?: AbortSignal,
): Promise<SearchableDocument[]> {
  const vectors = await models.embed(
    'evidence',
    statements.map(({ text }) => text),
    { role: 'query', signal },
  );
  return statements.map(({ id, name, text, heading }, at) =>
    indexDocument(id, name, {
      text,
      language,
      titles: [],
      headings: [],
      passages: [{ start: 0, end: text.length, page: null, heading }],
      vectors: { passages: [vectors[at] as Float32Array], headings: [] },
    }),
  );
}

/** A record is judged by its file's name and its note, which is what the person who attached it vouched for. */
export function indexRecords(
  models: Models,
  records: readonly RecordToIndex[],
  signal?: AbortSignal,
): Promise<SearchableDocument[]> {
  const statements = records.map(({ id, fileName, date, note }) => ({
    id,
    name: `${fileName} (${date})`,
    text: [fileName.replace(/[_.-]+/g, ' '), note].filter(Boolean).join('. '),
    heading: RECORD_HEADING,
  }));
  return indexStatements(models, statements, 'en', signal);
}

/** Records are read only for a question that asks for proof, so the facts that prove nothing go with the documents. */
export async function indexProfile(
  models: Models,
  facts: readonly ProfileFact[],
  language: Language,
  signal?: AbortSignal,
): Promise<Holdings> {
  const name = translator(language, 'questionnaire')('profile.source');
  const index = (heading: string | undefined, some: readonly ProfileFact[]) =>
    indexStatements(
      models,
      some.map(({ id, say }) => ({ id, name, text: say(language), heading })),
      language,
      signal,
    );
  return {
    documents: await index(
      undefined,
      facts.filter(({ id }) => !certificateIn(id)),
    ),
    records: await index(
      RECORD_HEADING,
      facts.filter(({ id }) => certificateIn(id)),
    ),
  };
}
