import type { Models } from '../models/models.js';

function remembering<Output>(): (key: string, call: () => Promise<Output>) => Promise<Output> {
  const outputs = new Map<string, Promise<Output>>();
  return (key, call) => {
    const output = outputs.get(key) ?? call();
    outputs.set(key, output);
    return output;
  };
}

/** The English encoder's tokenizer drops case. */
const asEnglishReads = (text: string): string => text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());

/** For one question, whose steps each ask the models about the same words. Outputs are shared, so none may be changed. */
export function rememberCalls(models: Models): Models {
  const embedded = remembering<Float32Array[]>();
  const encoded = remembering<Awaited<ReturnType<Models['encodeMessage']>>>();
  const matched = remembering<number[]>();
  return {
    ...models,
    embed(model, texts, options) {
      const key = JSON.stringify([model, options.role, model === 'english' ? texts.map(asEnglishReads) : texts]);
      return embedded(key, () => models.embed(model, texts, options));
    },
    encodeMessage: (text) => encoded(text, () => models.encodeMessage(text)),
    match: (pair) => matched(JSON.stringify(pair), () => models.match(pair)),
  };
}
