export const MODEL_NAMES = ['multilingual', 'english'] as const;
export type ModelName = (typeof MODEL_NAMES)[number];

/** Whether a text asks (a question) or is searched (a clause, a passage). Some models must be told. */
export type TextRole = 'query' | 'passage';

export interface ModelSource {
  repository: string;
  revision: string;
  files: Record<'model.safetensors' | 'tokenizer.json', { sha256: string; bytes: number }>;
  prefixes: Record<TextRole, string>;
  /** The layers whose token states the name tagger reads, counted from 1. The risk head reads the last. */
  featureLayers?: readonly number[];
}

/** Both are plain BERT encoders of this shape. */
export const ENCODER = { width: 384, heads: 12, layers: 12, positions: 512, epsilon: 1e-12 } as const;

export const MODEL_SOURCES: Record<ModelName, ModelSource> = {
  multilingual: {
    repository: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
    revision: 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
    files: {
      'model.safetensors': {
        sha256: 'eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b',
        bytes: 470_641_600,
      },
      'tokenizer.json': {
        sha256: '2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8',
        bytes: 9_081_518,
      },
    },
    prefixes: { query: '', passage: '' },
    featureLayers: [2, 5, 8],
  },
  english: {
    repository: 'intfloat/e5-small-v2',
    revision: 'ffb93f3bd4047442299a41ebb6fa998a38507c52',
    files: {
      'model.safetensors': {
        sha256: '45bfa60070649aae2244fbc9d508537779b93b6f353c17b0f95ceccb1c5116c1',
        bytes: 133_466_304,
      },
      'tokenizer.json': {
        sha256: 'd241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66',
        bytes: 711_396,
      },
    },
    prefixes: { query: 'query: ', passage: 'passage: ' },
  },
};
