import type { EmbedSession } from '../../contract/commerce/embeds.js';
import type { ErrorReply } from '../../contract/errors.js';
import type { BodyArguments, Method, PathFor, ReplyAt } from './api-types.js';
import { EMBED_INSTANCE, embedSession } from './embed-session.js';

const EMBED_SESSIONS = '/api/embed-sessions';

/** A failed call. `status` is 0 when the server could not be reached. */
export class FailedCallError extends Error {
  constructor(
    readonly status: number,
    readonly reply: Partial<ErrorReply>,
    text: string,
  ) {
    super(`${status}: ${text}`);
  }
}

export const isChangedMeanwhile = (error: unknown): boolean =>
  error instanceof FailedCallError && error.reply.code === 'changed_meanwhile';

function parseReply(text: string): Partial<ErrorReply> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    // A proxy in front of the server answers with a page of its own.
    return {};
  }
}

let noticeUnauthenticated: (() => void) | undefined;

/** Hears of every call that was refused for want of a session. */
export function onUnauthenticated(listener: () => void): void {
  noticeUnauthenticated = listener;
}

export const openEmbed = (): Promise<EmbedSession> => embedSession((body) => request('POST', EMBED_SESSIONS, body));

/** Sends a form as it is and any other body as JSON. Throws an `ApiError` unless the answer is ok. */
export async function request(
  method: string,
  path: string,
  body?: unknown,
  signal?: AbortSignal,
  accept = '*/*',
  idempotencyKey?: string,
): Promise<Response> {
  const isJson = body !== undefined && !(body instanceof FormData);
  const embed = EMBED_INSTANCE && path !== EMBED_SESSIONS ? await openEmbed() : undefined;
  const response = await fetch(path, {
    method,
    signal,
    credentials: EMBED_INSTANCE ? 'omit' : 'include',
    headers: {
      accept,
      'accept-language': document.documentElement.lang,
      ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
      ...(embed && { 'x-embed-token': embed.token }),
      ...(isJson && { 'content-type': 'application/json' }),
    },
    body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
  }).catch((error: Error) => {
    throw signal?.aborted ? error : new FailedCallError(0, {}, error.message);
  });
  if (response.ok) return response;
  if (response.status === 401) noticeUnauthenticated?.();
  const text = await response.text();
  throw new FailedCallError(response.status, parseReply(text), text || response.statusText);
}

async function call(method: Method, path: string, body?: unknown): Promise<unknown> {
  const response = await request(method, path, body);
  return response.status === 204 ? undefined : response.json();
}

const posting = new Map<string, Promise<unknown>>();

/** A page disables its button only at the next render, so a second click or Enter joins the call that is under way. */
function postOnce(path: string, body?: unknown): Promise<unknown> {
  const describeFile = (_name: string, value: unknown) =>
    value instanceof File ? [value.name, value.size, value.lastModified] : value;
  const key = JSON.stringify([path, body instanceof FormData ? [...body] : body], describeFile);
  const reply = posting.get(key) ?? call('POST', path, body).finally(() => posting.delete(key));
  posting.set(key, reply);
  return reply;
}

type Read = <Path extends PathFor<'GET'>>(path: Path, query?: Record<string, string>) => Promise<ReplyAt<'GET', Path>>;
type Write<Verb extends Method> = <Path extends PathFor<Verb>>(
  path: Path,
  ...body: BodyArguments<Verb, Path>
) => Promise<ReplyAt<Verb, Path>>;

/** The path chooses the server's route, and with it the types of the body and the reply. */
export const api = {
  get: ((path, query) => call('GET', query ? `${path}?${new URLSearchParams(query)}` : path)) as Read,
  post: postOnce as Write<'POST'>,
  put: call.bind(null, 'PUT') as Write<'PUT'>,
  patch: call.bind(null, 'PATCH') as Write<'PATCH'>,
  delete: call.bind(null, 'DELETE') as Write<'DELETE'>,
};
