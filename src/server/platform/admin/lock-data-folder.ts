import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, mkdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export interface FolderLock {
  /** From now on, hands over each connection to the lock's socket. */
  accept(onConnection: (socket: Socket) => void): void;
  release(): Promise<void>;
}

const IS_WINDOWS = process.platform === 'win32';
const MAX_SOCKET_PATH_BYTES = 100;
const TURN_MILLISECONDS = 10_000;

const nameFor = (path: string): string => `clauseway-${createHash('sha256').update(path).digest('hex').slice(0, 24)}`;

/** Windows takes c:\x and C:\X for one folder, so both must give one lock. */
export const pipeFor = (realPath: string): string => `\\\\.\\pipe\\${nameFor(realPath.toLowerCase())}`;

function socketPath(folder: string): string {
  // Unlike Node's own, the system's call gives a path as the disk spells it.
  const real = realpathSync.native(folder);
  if (IS_WINDOWS) return pipeFor(real);
  const inside = join(real, 'lock.sock');
  // Not TMPDIR, which can differ between two processes that must find each other.
  return Buffer.byteLength(inside) <= MAX_SOCKET_PATH_BYTES ? inside : `/tmp/${nameFor(real)}.sock`;
}

/** Connects to the process that holds the folder, if one does. */
export async function connectToHolder(folder: string): Promise<Socket | undefined> {
  try {
    const socket = connect(socketPath(folder));
    await once(socket, 'connect');
    return socket;
  } catch (error) {
    if (['ENOENT', 'ECONNREFUSED'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

/** Two starters could both find the socket dead, and one remove the other's new one; so they take turns. */
async function waitForTurn(marker: string): Promise<void> {
  for (;;) {
    try {
      return mkdirSync(marker);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      const age = Date.now() - (statSync(marker, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
      if (Math.abs(age) > TURN_MILLISECONDS) rmSync(marker, { recursive: true, force: true });
      else await sleep(50);
    }
  }
}

async function listenAlone(server: Server, folder: string): Promise<void> {
  const holder = await connectToHolder(folder);
  if (holder) {
    holder.destroy();
    throw new Error(`Another Clauseway is using ${folder}. Stop it, or choose another folder with --data.`);
  }
  const path = socketPath(folder);
  if (!IS_WINDOWS) rmSync(path, { force: true });
  await once(server.listen(path), 'listening');
  if (!IS_WINDOWS) chmodSync(path, 0o600);
}

/**
 * PGlite lets two processes open one folder, and loses commits when they do. A listening socket is a lock that the
 * system frees however its holder dies, and that holds however busy the holder is.
 */
export async function lockDataFolder(folder: string): Promise<FolderLock> {
  let onConnection = (socket: Socket): void => void socket.destroy();
  const server = createServer((socket) => onConnection(socket.on('error', () => undefined)));
  const marker = join(folder, 'lock.turn');
  await waitForTurn(marker);
  try {
    await listenAlone(server, folder);
  } finally {
    rmSync(marker, { recursive: true, force: true });
  }
  return {
    accept(handler) {
      onConnection = handler;
    },
    release: async () => void server.close(),
  };
}
