import { type Encoder, loadEncoder } from '../../src/engine/models/load-encoder.js';
import { loadJudge } from '../../src/engine/models/load-judge.js';
import { loadAnswerMatcher, loadQuestionEncoder } from '../../src/engine/models/load-question-models.js';
import { loadRuntime } from '../../src/engine/models/load-runtime.js';
import { baseOf, type EncoderName, JUDGING_MODELS, MODEL_SOURCES } from '../../src/engine/models/model-manifest.js';
import type { Models } from '../../src/engine/models/models.js';
import { type ModelSettings, preparedFolder, prepareModel } from '../../src/engine/models/prepare-model.js';
import { readTokenWindows } from '../../src/engine/models/read-token-windows.js';

export type BareCall = () => Promise<unknown>;

/** The same encoders and thread count on this thread, with no worker, queue or tagger's head around them. */
export interface BareModels {
  /** The eight layers that the tagger reads over a text, once. */
  lowerPass(text: string): Promise<void>;
  /** Runs `work`, and returns the bare form of each call that it made. */
  record(models: Models, work: (models: Models) => Promise<unknown>): Promise<BareCall[]>;
}

export async function runCalls(calls: readonly BareCall[]): Promise<void> {
  for (const call of calls) await call();
}

export async function loadBareModels(settings: ModelSettings): Promise<BareModels> {
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const runtime = await loadRuntime(settings.MODEL_THREADS, false);
  const load = async (model: EncoderName) => loadEncoder(await prepareModel(model, settings, () => {}), runtime);
  const encoders = { multilingual: await load('multilingual'), english: await load('english') };
  const { features, tokenizer } = encoders.multilingual;

  for (const model of JUDGING_MODELS) await prepareModel(model, settings, () => {});
  const judge = await loadJudge((model) => preparedFolder(model, settings.MODEL_CACHE_DIR), tokenizer, runtime);
  const encodeMessage = await loadQuestionEncoder(encoders.multilingual, runtime);
  const match = await loadAnswerMatcher(judge, runtime);

  /** The encoder's work inside `Models.tag`, whose windows may overlap. */
  async function callsOfTag(text: string): Promise<BareCall[]> {
    const calls: BareCall[] = [() => tokenizer.encode(text)];
    const note: Encoder['features'] = async (ids) => {
      calls.push(() => features(ids));
      return new Float32Array();
    };
    const noting: Encoder = { ...encoders.multilingual, features: note };
    for await (const _ of readTokenWindows(noting, text));
    return calls;
  }

  return {
    async lowerPass(text) {
      const ids = (await tokenizer.encode(text)).getIds();
      const size = Math.ceil(ids.length / Math.ceil(ids.length / 150));
      for (let at = 0; at < ids.length; at += size) await features(ids.slice(at, at + size));
    },
    async record(models, work) {
      const calls: BareCall[] = [];
      await work({
        ...models,
        embed(model, texts, options) {
          const prefix = MODEL_SOURCES[baseOf(model)].prefixes[options.role];
          const embed = model === 'evidence' ? encoders.multilingual.embedEvidence : encoders[model].embed;
          calls.push(...texts.map((text) => () => embed(prefix + text)));
          return models.embed(model, texts, options);
        },
        read(pairs, signal) {
          calls.push(...pairs.map((pair) => () => judge.read(pair)));
          return models.read(pairs, signal);
        },
        reread(pair, signal) {
          calls.push(() => judge.reread(pair));
          return models.reread(pair, signal);
        },
        encodeMessage(text) {
          calls.push(() => encodeMessage(text));
          return models.encodeMessage(text);
        },
        match(pair) {
          calls.push(() => match(pair));
          return models.match(pair);
        },
        async tag(text) {
          calls.push(...(await callsOfTag(text)));
          return models.tag(text);
        },
      });
      return calls;
    },
  };
}
