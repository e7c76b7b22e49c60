import type { MessagePort } from 'node:worker_threads';
import type { SheetChoice } from '../../../contract/documents/questionnaires.js';
import type { ReadProgress } from '../../documents/document.js';
import { DocumentError } from '../../documents/document-error.js';
import type { CellValue } from '../cell-values.js';
import { type Form, type FormFile, parseForm, writeForm } from './parse-form.js';

export interface FormTask extends FormFile {
  choices?: readonly SheetChoice[];
  /** Given to fill the form instead of reading it. */
  values?: readonly CellValue[];
  port: MessagePort;
}

/** An error loses its class between threads, so a refusal travels as data. */
export type FormReply = { result: Form | Uint8Array } | { refusal: Pick<DocumentError, 'reason' | 'values'> };

export default function work({ choices, values, port, ...file }: FormTask): FormReply {
  port.postMessage({ stage: 'reading', done: 0, total: 1 } satisfies ReadProgress);
  try {
    return { result: values ? writeForm(file, values) : parseForm(file, choices) };
  } catch (error) {
    if (error instanceof DocumentError) return { refusal: { reason: error.reason, values: error.values } };
    throw error;
  } finally {
    port.close();
  }
}
