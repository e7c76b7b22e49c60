import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as readBody } from 'node:stream/consumers';

function openAiReply(content, finish) {
  const choices = [{ index: 0, message: { role: 'assistant', content }, finish_reason: finish }];
  return { id: 'chatcmpl-1', object: 'chat.completion', created: 1, model: 'loopback', choices };
}

function anthropicReply(text, finish) {
  return {
    id: 'msg_1',
    type: 'message',
    role: 'assistant',
    model: 'loopback',
    content: [{ type: 'text', text }],
    stop_reason: finish === 'length' ? 'max_tokens' : 'end_turn',
    usage: { input_tokens: 1, output_tokens: 1 },
  };
}

function openAiEvents(pieces, finish) {
  const chunk = (delta, finish_reason = null) => ({
    id: 'chatcmpl-1',
    created: 1,
    model: 'loopback',
    choices: [{ index: 0, delta, finish_reason }],
  });
  return [
    chunk({ role: 'assistant', content: null }),
    ...pieces.map((content) => chunk({ content })),
    chunk({}, finish),
    '[DONE]',
  ];
}

function anthropicEvents(pieces, finish) {
  const { stop_reason, usage, ...message } = anthropicReply('', finish);
  return [
    { type: 'message_start', message: { ...message, content: [], usage } },
    { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
    ...pieces.map((text) => ({ type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text } })),
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason }, usage },
    { type: 'message_stop' },
  ];
}

/** Streams in pieces of seven characters, so that words and placeholders are split. `midway` runs before the last third. */
async function stream(response, toEvents, text, finish, midway) {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  const events = toEvents(text.match(/.{1,7}/gs) ?? [], finish);
  for (const [at, event] of events.entries()) {
    const data = typeof event === 'string' ? event : JSON.stringify(event);
    await new Promise((resolve) =>
      response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${data}\n\n`, resolve),
    );
    if (at === Math.floor((events.length * 2) / 3)) await midway?.(response);
  }
  response.end();
}

/**
 * A chat provider on loopback that speaks OpenAI's and Anthropic's protocols and records what it is sent.
 * `reply(request, count)` gives the model's text, `{ text, finish }`, a raw `{ status, headers, body }`,
 * `{ hang: true }` or `{ drop: true }`. A streamed `{ text, midway(response) }` can wait or break off. Assign `provider.reply` to change it.
 */
export async function startChatProvider(reply) {
  const provider = { reply, requests: [] };
  const server = createServer(async (request, response) => {
    // A caller that is killed leaves its request unfinished.
    const raw = await readBody(request).catch(() => undefined);
    if (raw === undefined) return;
    const received = { path: request.url, headers: request.headers, raw, body: JSON.parse(raw) };
    provider.requests.push(received);

    const scripted = await provider.reply(received, provider.requests.length);
    const { text, finish = 'stop', ...fault } = typeof scripted === 'string' ? { text: scripted } : scripted;
    if (fault.hang) return;
    if (fault.drop) return request.socket.destroy();
    const anthropic = request.url.endsWith('/messages');
    if (received.body.stream && typeof text === 'string') {
      return stream(response, anthropic ? anthropicEvents : openAiEvents, text, finish, fault.midway);
    }
    response.writeHead(fault.status ?? 200, { 'content-type': 'application/json', ...fault.headers });
    const format = anthropic ? anthropicReply : openAiReply;
    response.end(fault.body ?? JSON.stringify(format(text, finish)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return Object.assign(provider, {
    /** The environment variables that point the product here. */
    settings: (kind = 'openai-compatible') => ({
      LLM_PROVIDER: kind,
      LLM_MODEL: 'loopback',
      LLM_API_KEY: 'loopback-key',
      LLM_BASE_URL: `http://127.0.0.1:${server.address().port}/v1`,
    }),
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  });
}
