import { skipToken, useQuery } from '@tanstack/react-query';
import type { LibraryDocument, UploadFields, UploadReply } from '../../../../contract/documents/library.js';
import { api, FailedCallError } from '../../../lib/api.js';
import { describeError } from '../../../lib/describe-error.js';
import { queryClient } from '../../../lib/query-client.js';
import { refresh } from '../../../shared/work/queries.js';
import { findSizeFault } from '../find-size-fault.js';
import { showDocument } from '../queries.js';

/** With a `documentId`, a file becomes that document's new version whatever its name. */
export type Destination = UploadFields & { documentId?: string };

export interface QueuedUpload {
  id: number;
  file: File;
  destination: Destination;
  reply?: UploadReply;
  /** The document that has this file's name. Nothing is stored until the person has chosen. */
  namesake?: LibraryDocument;
  failure?: { text: string; mayPass: boolean };
}

// Kept with the loaded data, so that a batch goes on behind other pages and is forgotten at sign-out.
const queryKey = ['uploads'];
const current = (): QueuedUpload[] => queryClient.getQueryData(queryKey) ?? [];
const change = (uploads: QueuedUpload[]) => queryClient.setQueryData(queryKey, uploads);
let lastId = 0;
let isSending = false;

export const isWaiting = ({ reply, failure, namesake }: QueuedUpload): boolean => !reply && !failure && !namesake;

export function useUploads(): QueuedUpload[] {
  return useQuery<QueuedUpload[]>({ queryKey, queryFn: skipToken, gcTime: Infinity }).data ?? [];
}

async function send({
  file,
  destination,
}: QueuedUpload): Promise<Pick<QueuedUpload, 'reply' | 'failure' | 'namesake'>> {
  const fault = findSizeFault(file);
  if (fault) return { failure: { text: fault, mayPass: false } };
  const { documentId, ...details } = destination;
  const form = new FormData();
  for (const [name, value] of Object.entries(details)) if (value) form.set(name, value);
  form.set('file', file);
  try {
    return {
      reply: await api.post(
        documentId ? `/api/library/documents/${documentId}/versions` : '/api/library/documents',
        form,
      ),
    };
  } catch (error) {
    if (error instanceof FailedCallError && error.reply.code === 'name_taken') {
      return { namesake: error.reply.current as LibraryDocument };
    }
    const isRefused =
      error instanceof FailedCallError && error.status >= 400 && error.status < 500 && error.status !== 429;
    return { failure: { text: describeError(error), mayPass: !isRefused } };
  }
}

/** One at a time, so that of two equal files it is always the second that is called a duplicate. */
async function sendWaiting(): Promise<void> {
  if (isSending) return;
  isSending = true;
  const askBeforeLeaving = (event: Event) => event.preventDefault();
  addEventListener('beforeunload', askBeforeLeaving);
  for (let next = current().find(isWaiting); next; next = current().find(isWaiting)) {
    const sent = { ...next, ...(await send(next)) };
    if (sent.reply) await showDocument(sent.reply.document);
    change(current().map((upload) => (upload.id === sent.id ? sent : upload)));
    void refresh();
  }
  removeEventListener('beforeunload', askBeforeLeaving);
  isSending = false;
}

/** Joins a batch that is under way, or else takes the place of the last one's outcomes, but not of its questions. */
export function uploadFiles(files: File[], destination: Destination): void {
  const kept = current().some(isWaiting) ? current() : current().filter(({ namesake }) => namesake);
  change([...kept, ...files.map((file) => ({ id: ++lastId, file, destination }))]);
  void sendWaiting();
}

export function retryUpload(id: number): void {
  change(current().map((upload) => (upload.id === id ? { ...upload, failure: undefined } : upload)));
  void sendWaiting();
}

export type NameChoice = NonNullable<UploadFields['sameName']> | 'skip';

function afterChoice(upload: QueuedUpload, choice: NameChoice): QueuedUpload[] {
  const { namesake, destination, ...rest } = upload;
  if (choice === 'skip') return [];
  if (choice === 'keep_both') return [{ ...rest, destination: { ...destination, sameName: choice } }];
  // The batch's owner is for new documents: this one stays with whoever has it.
  return [{ ...rest, destination: { documentId: namesake?.id, reviewDate: destination.reviewDate } }];
}

export function settleNames(ids: number[], choice: NameChoice): void {
  change(current().flatMap((upload) => (ids.includes(upload.id) ? afterChoice(upload, choice) : upload)));
  void sendWaiting();
}

export function dismissUploads(): void {
  change(current().filter(isWaiting));
}
