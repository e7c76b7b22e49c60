import { workerData } from 'piscina';
import { type GraphCall, loadRuntime, type RunGraph } from './load-runtime.js';

const runtime = await loadRuntime(workerData, false);
const graphs = new Map<string, RunGraph>();

export default function runGraph({ path, input, columns }: GraphCall): Promise<Float32Array> {
  const run = graphs.get(path) ?? runtime.openApart(path);
  graphs.set(path, run);
  return run(input, columns);
}
