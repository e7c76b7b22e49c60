import { existsSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { EngineSettings } from '../settings.js';
import { buildEncoderGraph } from './build-encoder-graph.js';
import { buildLargeJudgeGraph } from './build-large-judge-graph.js';
import { buildEmbeddingTable } from './embedding-table.js';
import { fetchModelFile, sha256OfFile } from './fetch-model-file.js';
import { loadRuntime } from './load-runtime.js';
import {
  ENCODER,
  isLargeJudge,
  JUDGE_NAMES,
  MODEL_SOURCES,
  type ModelName,
  type ModelSource,
} from './model-manifest.js';
import { openSafetensors } from './open-safetensors.js';
import { adapterPath, tunedDigest } from './tuned-files.js';

export type ModelSettings = Pick<
  EngineSettings,
  'MODEL_DIR' | 'MODEL_CACHE_DIR' | 'MODEL_DOWNLOAD' | 'MODEL_THREADS' | 'HF_ENDPOINT'
>;

/** Raise this when the converted files change, so that old ones are not reused. */
const CONVERSION = 2;

export function preparedFolder(model: ModelName, cacheFolder: string): string {
  const { revision, featureLayers = [] } = MODEL_SOURCES[model];
  const tuning = isLargeJudge(model) ? [tunedDigest(adapterPath(model))] : [];
  const name = [model, revision.slice(0, 8), `v${CONVERSION}`, ...featureLayers, ...tuning].join('-');
  return join(cacheFolder, 'models', name);
}

/** Returns the folder of the model's int8 files, converting the publisher's weights the first time. */
export async function prepareModel(
  model: ModelName,
  settings: ModelSettings,
  onShare: (share: number) => void,
): Promise<string> {
  const folder = preparedFolder(model, settings.MODEL_CACHE_DIR);
  if (existsSync(folder)) return folder;

  const source = MODEL_SOURCES[model];
  await mkdir(join(folder, '..'), { recursive: true });
  const work = await mkdtemp(`${folder}.part-`);
  try {
    const originals = settings.MODEL_DIR
      ? await findLocally(source, settings.MODEL_DIR)
      : await download(source, work, settings, onShare);
    await convert(model, originals, join(work, 'converted'));
    await rename(join(work, 'converted'), folder).catch((error: unknown) => {
      // Another process may have prepared the same model meanwhile.
      if (!existsSync(folder)) throw error;
    });
    return folder;
  } finally {
    await rm(work, { recursive: true, force: true });
  }
}

async function findLocally(source: ModelSource, root: string): Promise<string> {
  const folder = join(root, source.repository);
  for (const [name, { sha256 }] of Object.entries(source.files)) {
    const path = join(folder, name);
    if (!existsSync(path)) throw new Error(`MODEL_DIR lacks ${source.repository}/${name}`);
    if ((await sha256OfFile(path)) !== sha256)
      throw new Error(`${source.repository}/${name} is not from revision ${source.revision}`);
  }
  return folder;
}

async function download(
  source: ModelSource,
  folder: string,
  settings: ModelSettings,
  onShare: (share: number) => void,
): Promise<string> {
  if (!settings.MODEL_DOWNLOAD) throw new Error(`${source.repository} is not cached, and MODEL_DOWNLOAD is off`);
  const files = Object.entries(source.files);
  const total = files.reduce((sum, [, file]) => sum + file.bytes, 0);
  let done = 0;
  for (const [name, { sha256, bytes }] of files) {
    const url = `${settings.HF_ENDPOINT.replace(/\/+$/, '')}/${source.repository}/resolve/${source.revision}/${name}`;
    await fetchModelFile(url, join(folder, name), sha256, (received) => onShare((done + received) / total));
    done += bytes;
  }
  onShare(1);
  return folder;
}

async function convert(model: ModelName, originals: string, target: string): Promise<void> {
  const source = MODEL_SOURCES[model];
  await mkdir(target);
  const weights = openSafetensors(join(originals, 'model.safetensors'));
  const write = (name: string, bytes: Uint8Array) => writeFile(join(target, name), bytes, { flush: true });
  try {
    await write('embeddings.bin', buildEmbeddingTable(weights, source.architecture));
    if (source.files['tokenizer.json'])
      await copyFile(join(originals, 'tokenizer.json'), join(target, 'tokenizer.json'));
    if (isLargeJudge(model)) {
      const { foldConstants } = await loadRuntime(1);
      const graph = buildLargeJudgeGraph(model, weights);
      return await write('judge.onnx', await foldConstants(graph, join(target, 'judge.onnx')));
    }
    if (JUDGE_NAMES.some((judge) => judge === model)) return;
    await write('encoder.onnx', buildEncoderGraph(weights, [ENCODER.layers]));
    if (source.featureLayers) await write('features.onnx', buildEncoderGraph(weights, source.featureLayers));
  } finally {
    weights.close();
  }
}
