let clients = 0;

/** Each client appears to come from an address of its own, so that tests do not share an allowance. */
export function nextAddress() {
  clients += 1;
  return `198.18.${clients >> 8}.${clients & 255}`;
}

/** An HTTP client with a cookie jar. Calls resolve to `{ status, headers, body }`. Assign `url` after a restart. */
export function createClient(url, { address = nextAddress(), headers: always = {} } = {}) {
  const cookies = new Map();

  async function send(method, path, body = undefined, { headers = {}, signal = undefined } = {}) {
    const isJson = body !== undefined && typeof body !== 'string' && !(body instanceof FormData);
    const response = await fetch(client.url + path, {
      method,
      signal,
      redirect: 'manual',
      body: isJson ? JSON.stringify(body) : body,
      headers: {
        'x-forwarded-for': address,
        cookie: [...cookies].map((pair) => pair.join('=')).join('; '),
        ...(isJson && { 'content-type': 'application/json' }),
        ...always,
        ...headers,
      },
    });
    for (const line of response.headers.getSetCookie()) cookies.set(...line.match(/^([^=]+)=([^;]*)/).slice(1));
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJsonReply = response.headers.get('content-type')?.startsWith('application/json');
    const text = bytes.toString();
    return { status: response.status, headers: response.headers, bytes, body: isJsonReply ? JSON.parse(text) : text };
  }

  const client = {
    url,
    cookies,
    send,
    get: (path, options = {}) => send('GET', path, undefined, options),
    post: (path, body = undefined, options = {}) => send('POST', path, body, options),
    delete: (path) => send('DELETE', path),
    ask: (content, fields = {}) => send('POST', '/api/chat', { content, ...fields }),
    usage: async () => (await send('GET', '/api/usage/anonymous')).body,
    review(contents, { fileName = 'policy.txt', signal = undefined, ...fields } = {}) {
      const form = new FormData();
      form.set('document', new Blob([contents]), fileName);
      for (const [name, value] of Object.entries({ standard: 'iso-27001', ...fields })) form.set(name, value);
      return send('POST', '/api/document-review', form, { signal });
    },
  };
  return client;
}
