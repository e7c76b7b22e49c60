import type { Socket } from 'node:net';
import { text as readAll } from 'node:stream/consumers';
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

/** One JSON request and one JSON reply per connection. Whoever can open the socket can read the data folder too. */
export async function answerCommand(socket: Socket, store: Store, features: readonly Feature[]): Promise<void> {
  try {
    const request = JSON.parse(await readAll(socket.iterator({ destroyOnReturn: false })));
    socket.end(JSON.stringify({ result: await runCommand(store, features, request) }));
  } catch (error) {
    socket.end(JSON.stringify({ error: (error as Error).message }));
  }
}

export async function sendCommand(socket: Socket, request: AdminRequest): Promise<unknown> {
  const reply = await readAll(socket.end(JSON.stringify(request))).catch(() => '');
  if (!reply) throw new Error('The process that holds the data folder is starting or stopping. Try again.');
  const { result, error } = JSON.parse(reply);
  if (error) throw new Error(error);
  return result;
}
