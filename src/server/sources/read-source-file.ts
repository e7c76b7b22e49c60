import type { SourcePreview } from '../../contract/compliance/standards.js';
import type { Language } from '../../contract/languages.js';
import { DocumentError } from '../../engine/documents/document-error.js';
import type { Import, ImportOptions } from '../../engine/knowledge/import/import-source.js';
import { ImportError } from '../../engine/knowledge/import/imported-source.js';
import { readSource } from '../../engine/knowledge/import/read-source.js';
import { wordError } from '../../engine/text/error-text.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { ApiError } from '../platform/api-error.js';
import { limitConcurrency } from '../platform/limit-concurrency.js';

export interface SourceFile extends ImportOptions {
  bytes: Uint8Array;
  fileName: string;
  /** Of a refusal. */
  language: Language;
  signal?: AbortSignal;
}

const PREVIEWED = { clauses: 8, characters: 300 };
const inTurn = limitConcurrency('imported sources', { running: 1, waiting: 4 });

function read(scope: Scope, { signal, ...file }: SourceFile): Promise<Import | ImportError> {
  assertCan(scope, 'organization.manageSources');
  return inTurn(() => readSource(file, signal), { signal }).catch((error: unknown) => {
    if (error instanceof DocumentError) return new ImportError({ worded: error.messageIn(file.language) });
    if (error instanceof ImportError) return error;
    throw error;
  });
}

export async function readSourceFile(scope: Scope, file: SourceFile): Promise<Import> {
  const result = await read(scope, file);
  if (result instanceof ImportError) throw new ApiError('unreadable_source', result.text);
  return result;
}

/** What an import would store. A spreadsheet's layout comes even with a problem, so that a person can change it. */
export async function previewSource(scope: Scope, file: SourceFile): Promise<SourcePreview> {
  const result = await read(scope, file);
  if (result instanceof ImportError)
    return { problem: wordError(result.text, file.language), layout: result.layout, clauseCount: 0, clauses: [] };
  const { source, layout } = result;
  const clauses = source.clauses.slice(0, PREVIEWED.clauses).map(({ id, title, paragraphs }) => {
    const text = paragraphs.map((paragraph) => paragraph.text).join(' ');
    return { id, title, text: text.length > PREVIEWED.characters ? `${text.slice(0, PREVIEWED.characters)}…` : text };
  });
  return { layout, clauseCount: source.clauses.length, clauses };
}
