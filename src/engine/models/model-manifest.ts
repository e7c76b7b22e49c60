/** These turn a text into a vector. */
export const ENCODER_NAMES = ['multilingual', 'english'] as const;
export type EncoderName = (typeof ENCODER_NAMES)[number];

/** `evidence` is the multilingual encoder with our own layers, which put a claim near the passages that bear on it. */
export type Embedder = EncoderName | 'evidence';
export const baseOf = (embedder: Embedder): EncoderName => (embedder === 'evidence' ? 'multilingual' : embedder);

/** These read a claim with a passage. Only their embeddings are downloaded: the layers above are ours, in content/judge/. */
export const JUDGE_NAMES = ['english-judge', 'multilingual-judge'] as const;
export type JudgeName = (typeof JUDGE_NAMES)[number];

/** These read again what a small judge has read. They are downloaded whole, and our changes are merged in. */
export const LARGE_JUDGE_NAMES = ['large-judge', 'large-multilingual-judge'] as const;
export type LargeJudgeName = (typeof LARGE_JUDGE_NAMES)[number];
export const isLargeJudge = (name: string): name is LargeJudgeName => LARGE_JUDGE_NAMES.some((large) => large === name);

/** In the order of loading: the multilingual judge borrows the multilingual encoder's tokenizer. */
export const MODEL_NAMES = [...ENCODER_NAMES, ...LARGE_JUDGE_NAMES, ...JUDGE_NAMES] as const;
export type ModelName = (typeof MODEL_NAMES)[number];

/** What judging documents needs. */
export const JUDGING_MODELS = ['multilingual', ...LARGE_JUDGE_NAMES, ...JUDGE_NAMES] as const;

/** Whether a text asks (a question) or is searched (a clause, a passage). Some models must be told. */
export type TextRole = 'query' | 'passage';

export interface ModelSource {
  repository: string;
  revision: string;
  architecture: 'bert' | 'roberta' | 'deberta';
  files: Record<string, { sha256: string; bytes: number }>;
  prefixes: Record<TextRole, string>;
  /** The layers whose token states the name tagger reads, counted from 1. */
  featureLayers?: readonly number[];
}

/** The encoders are plain BERTs of this shape, and the small judges have its width. */
export const ENCODER = { width: 384, heads: 12, layers: 12, positions: 512, epsilon: 1e-12 } as const;

export const LARGE_JUDGE = { width: 768, layers: 12, epsilon: 1e-7 } as const;

export const MODEL_SOURCES: Record<ModelName, ModelSource> = {
  multilingual: {
    repository: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
    revision: 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
    architecture: 'bert',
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
    architecture: 'bert',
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
  'large-judge': {
    repository: 'MoritzLaurer/deberta-v3-base-zeroshot-v2.0',
    revision: '8e7e5af5983a0ddb1a5b45a38b129ab69e2258e8',
    architecture: 'deberta',
    files: {
      'model.safetensors': {
        sha256: '6e8f2af78c828dcbd5243aac40fb87430376f0b8a9c288f4993df3ea3558d557',
        bytes: 368_871_908,
      },
    },
    prefixes: { query: '', passage: '' },
  },
  'large-multilingual-judge': {
    repository: 'MoritzLaurer/mDeBERTa-v3-base-mnli-xnli',
    revision: '8adb042d524ecd5c26d3e3ba0e3fbcf7e2d0864c',
    architecture: 'deberta',
    files: {
      'model.safetensors': {
        sha256: '65af59b1ff4450b09ecbf13ca35c840dbf038b26ff8e10e5ea89ca724828ed1e',
        bytes: 557_652_046,
      },
      'tokenizer.json': {
        sha256: '3aca3ce69a0a35aeb144a52c4f1d41c4246b8785f8f398315cc8fb6b24057810',
        bytes: 16_331_396,
      },
    },
    prefixes: { query: '', passage: '' },
  },
  'english-judge': {
    repository: 'cross-encoder/nli-deberta-v3-xsmall',
    revision: 'a150876415327c80daeff35ca6f68f5ed8cf5c24',
    architecture: 'deberta',
    files: {
      'model.safetensors': {
        sha256: '4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9',
        bytes: 283_353_172,
      },
      'tokenizer.json': {
        sha256: '5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964',
        bytes: 8_656_624,
      },
    },
    prefixes: { query: '', passage: '' },
  },
  'multilingual-judge': {
    repository: 'cross-encoder/mmarco-mMiniLMv2-L12-H384-v1',
    revision: '1427fd652930e4ba29e8149678df786c240d8825',
    architecture: 'roberta',
    files: {
      'model.safetensors': {
        sha256: '5daeca2481a76b5976a2bdc32f0a78532b6716da4f8cd3ff59460ef8d2f359b4',
        bytes: 470_592_698,
      },
    },
    prefixes: { query: '', passage: '' },
  },
};
