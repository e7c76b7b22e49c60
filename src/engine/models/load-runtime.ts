import type * as Onnx from 'onnxruntime-web';

/** Runs a graph with one float input, of shape [1, rows, columns], and one float output. */
export type RunGraph = (input: Float32Array, columns: number) => Promise<Float32Array>;

export interface Runtime {
  name: string;
  /** Given a path, the runtime reads the file itself, and no second copy stays in memory. */
  open(graph: string | Uint8Array): Promise<RunGraph>;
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

export async function loadRuntime(threads: number): Promise<Runtime> {
  const { name, onnx } = await importRuntime();
  return {
    name,
    async open(graph) {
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
    },
  };
}
