import type { SheetChoice } from '../../../contract/documents/questionnaires.js';
import { DocumentError } from '../../documents/document-error.js';
import { runInReader } from '../../documents/readers/run-in-reader.js';
import type { CellValue } from '../cell-values.js';
import type { FormReply, FormTask } from './form-worker.js';
import type { Form, FormFile } from './parse-form.js';

/** In a reader's process, where a large or hostile file cannot hold up the server. Throws `DocumentError`. */
async function inReader<Result>(task: Omit<FormTask, 'port'>): Promise<Result> {
  const reply = await runInReader<FormTask, FormReply>('engine/questionnaire/forms/form-worker', task, {});
  if ('refusal' in reply) throw new DocumentError(reply.refusal.reason, reply.refusal.values);
  return reply.result as Result;
}

export const readForm = (file: FormFile, choices?: readonly SheetChoice[]): Promise<Form> =>
  inReader({ ...file, choices });

/** The customer's own file, with only these cells changed. */
export const fillForm = (file: FormFile, values: readonly CellValue[]): Promise<Uint8Array> =>
  inReader({ ...file, values });
