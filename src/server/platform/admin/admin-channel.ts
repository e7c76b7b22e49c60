import type { Socket } from 'node:net';
import type { Feature } from '../feature.js';
import { listenersOf } from '../hooks.js';
import type { Store } from '../store.js';

export interface AdminRequest {
  command: string;
  input?: unknown;
}

export async function runCommand(store: Store, features: readonly Feature[], request: AdminRequest): Promise<unknown> {
  const run = features.find(({ commands = {} }) => Object.hasOwn(commands, request.command))?.commands?.[
    request.command
  ];
  if (!run) throw new Error(`There is no administrative command "${request.command}".`);
  return run(store, request.input, listenersOf(features));
}

/** A message is one line of JSON. Its end cannot be told by closing, as a Windows pipe closes both ways at once. */
async function readLine(socket: Socket): Promise<string> {
  let text = '';
  for await (const chunk of socket.setEncoding('utf8').iterator({ destroyOnReturn: false })) {
    text += chunk;
    if (text.endsWith('\n')) break;
  }
  return text;
}

const lineOf = (message: object): string => `${JSON.stringify(message)}\n`;

/** One request and one reply per connection. Whoever can open the socket can read the data folder too. */
export async function answerCommand(socket: Socket, store: Store, features: readonly Feature[]): Promise<void> {
  try {
    const request = JSON.parse(await readLine(socket));
    socket.end(lineOf({ result: await runCommand(store, features, request) }));
  } catch (error) {
    socket.end(lineOf({ error: (error as Error).message }));
  }
  // Unread, the other side's closing would go unnoticed.
  socket.resume();
}

export async function sendCommand(socket: Socket, request: AdminRequest): Promise<unknown> {
  socket.write(lineOf(request));
  const reply = await readLine(socket).catch(() => '');
  socket.destroy();
  if (!reply) throw new Error('The process that holds the data folder is starting or stopping. Try again.');
  const { result, error } = JSON.parse(reply);
  if (error) throw new Error(error);
  return result;
}
