import { existsSync, fsyncSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { Piscina } from 'piscina';
import { workerPath } from '../../../engine/package-path.js';
import { flushPath } from '../flush-path.js';
import { TYPE_IDS } from './database.js';

/** The part of Emscripten's file system that is patched. It is not public, so PGlite's version is pinned. */
interface NodeFileSystem {
  realPath(node: unknown): string;
  stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
}

/** As shipped, PGlite never calls fsync, so a power cut could lose commits it had acknowledged. */
class FlushingFileSystem extends NodeFS {
  /** Why PostgreSQL gave up, which PGlite does not pass on. */
  fault?: string;

  constructor(
    folder: string,
    private readonly onCrash?: (reason: string) => void,
  ) {
    super(folder);
  }

  override async init(...given: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...given);
    const addFsync = (module: unknown) => {
      const { NODEFS } = module as { NODEFS: NodeFileSystem };
      NODEFS.stream_ops.fsync = ({ nfd, node }) => {
        if (nfd === undefined) flushPath(NODEFS.realPath(node));
        else fsyncSync(nfd);
        return 0;
      };
    };
    const printErr = (line: string) => {
      this.fault = line.match(/^[^"]*\b(?:PANIC|FATAL): +(.*)/)?.[1] ?? this.fault;
    };
    const preRun = [...(emscriptenOpts.preRun ?? []), addFsync];
    const onAbort = () => this.onCrash?.(this.fault ?? 'PostgreSQL has aborted');
    return { emscriptenOpts: { ...emscriptenOpts, preRun, printErr, onAbort } };
  }
}

// PGlite's own go byte by byte, and would hold up every other query for seconds on a large file.
const toHex = (bytes: Uint8Array): string => `\\x${Buffer.from(bytes).toString('hex')}`;
const fromHex = (text: string): Uint8Array => new Uint8Array(Buffer.from(text.slice(2), 'hex'));

/** On a thread that then ends, since the 340 MB that this takes would otherwise stay with the server. */
async function createCluster(folder: string): Promise<void> {
  const filename = workerPath('server/platform/db/create-cluster-worker');
  const thread = new Piscina({ filename, minThreads: 1, maxThreads: 1, execArgv: [] });
  await thread.run(folder).finally(() => thread.destroy());
}

/** PGlite swallows PostgreSQL's abort and runs on, often in an endless loop. So `onCrash` must end the thread. */
export async function startDurablePglite(folder: string, onCrash?: (reason: string) => void): Promise<PGlite> {
  if (!existsSync(folder)) await createCluster(folder);
  const withoutNoFsync = PGlite.defaultStartParams.filter((parameter) => parameter !== '-F');
  const fs = new FlushingFileSystem(folder, onCrash);
  return PGlite.create({
    fs,
    startParams: [...withoutNoFsync, '-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
    parsers: { [TYPE_IDS.bigint]: Number, [TYPE_IDS.date]: String, [TYPE_IDS.bytea]: fromHex },
    serializers: { [TYPE_IDS.bytea]: toHex },
  }).catch((cause: unknown) => Promise.reject(fs.fault ? new Error(fs.fault, { cause }) : cause));
}
