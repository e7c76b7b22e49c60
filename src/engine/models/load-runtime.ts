import { readFile } from 'node:fs/promises';
import type * as Onnx from 'onnxruntime-web';
import { Piscina } from 'piscina';
import { workerPath } from '../package-path.js';

/** Runs a graph with one float input, of shape [1, rows, columns], and one float output. */
export type RunGraph = (input: Float32Array, columns: number) => Promise<Float32Array>;

export interface GraphCall {
  path: string;
  input: Float32Array;
  columns: number;
}

export interface Runtime {
  name: string;
  /** Given a path, the runtime reads the file itself, and no second copy stays in memory. */
  open(graph: string | Uint8Array): Promise<RunGraph>;
  /**
   * Opens a graph at its first run, on a second thread unless only one is allowed. A run blocks its thread and uses two
   * cores only 1.4 times as well as one, so two runs side by side finish sooner than one after the other.
   */
  openApart(path: string): RunGraph;
  /** Works out a graph's constant steps, through a file at `path`. Done at each opening, a large judge's leave 210 MB behind. */
  foldConstants(graph: Uint8Array, path: string): Promise<Uint8Array>;
}

// A variable keeps the type checker from requiring a package that an install may have dropped.
const NATIVE = 'onnxruntime-node';

async function importRuntime(): Promise<{ name: string; onnx: typeof Onnx }> {
  try {
    const native = await import(NATIVE);
    // Loaders differ on whether a CommonJS package has a default export.
    return { name: NATIVE, onnx: native.default ?? native };
  } catch {
    const onnx = await import('onnxruntime-web');
    onnx.env.wasm.numThreads = 1;
    return { name: 'onnxruntime-web (about three times slower than onnxruntime-node, which did not load)', onnx };
  }
}

export async function loadRuntime(threads: number, hasSecondThread: boolean = threads > 1): Promise<Runtime> {
  const { name, onnx } = await importRuntime();

  async function open(graph: string | Uint8Array): Promise<RunGraph> {
    const session = await onnx.InferenceSession.create(graph as string, {
      intraOpNumThreads: threads,
      logSeverityLevel: 3,
      // Idle threads that spin would take the processor from the server and the database.
      extra: { session: { 'intra_op.allow_spinning': '0' } },
    });
    const [inputName = '', outputName = ''] = [session.inputNames[0], session.outputNames[0]];
    return async (input, columns) => {
      const tensor = new onnx.Tensor('float32', input, [1, input.length / columns, columns]);
      const outputs = await session.run({ [inputName]: tensor });
      return outputs[outputName]?.data as Float32Array;
    };
  }

  function openHere(path: string): RunGraph {
    let opening: Promise<RunGraph> | undefined;
    return async (input, columns) => {
      opening ??= open(path);
      return (await opening)(input, columns);
    };
  }

  let second: Piscina<GraphCall, Float32Array> | undefined;
  const openOnSecondThread: Runtime['openApart'] = (path) => (input, columns) => {
    second ??= new Piscina({
      filename: workerPath('engine/models/graph-worker'),
      workerData: threads,
      minThreads: 1,
      maxThreads: 1,
      // The next call is there when one ends, even while this thread is in a run of its own.
      concurrentTasksPerWorker: 8,
      atomics: 'disabled',
      execArgv: [],
    });
    return second.run({ path, input, columns });
  };

  async function foldConstants(graph: Uint8Array, path: string): Promise<Uint8Array> {
    // The other runtime cannot write files.
    if (name !== NATIVE) return graph;
    // Only the basic level gives a file that suits any processor.
    const options = { graphOptimizationLevel: 'basic', optimizedModelFilePath: path, logSeverityLevel: 3 } as const;
    await (await onnx.InferenceSession.create(graph, options)).release();
    return readFile(path);
  }

  return { name, open, openApart: hasSecondThread ? openOnSecondThread : openHere, foldConstants };
}
