import { fetchOutside } from './fetch-outside.js';

/** A streamed reply wraps each token in about 300 bytes, and spoken text takes about 1 KB a character. */
const MAX_REPLY_BYTES = 16 * 1024 * 1024;

/**
 * `fetch` for outside services. A redirect would hand the text and the key to a host that the operator never named,
 * and a reply that never ends would fill the memory before its time is up.
 */
export const fetchFromProvider: typeof fetch = async (input, init) => {
  const response = await fetchOutside(input, { ...init, redirect: 'error' });
  let bytes = 0;
  const counted = response.body?.pipeThrough(
    new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        bytes += chunk.length;
        if (bytes > MAX_REPLY_BYTES) throw new Error('The reply is too long.');
        stream.enqueue(chunk);
      },
    }),
    // Once the headers are in, Node may collect the request, and its signal then no longer reaches the body.
    { signal: init?.signal ?? undefined },
  );
  return counted ? new Response(counted, response) : response;
};
