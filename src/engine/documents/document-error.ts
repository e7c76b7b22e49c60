import type { Language } from '../../contract/languages.js';
import { translator } from '../text/translator.js';

const CODES = {
  password: 'password',
  scanned: 'scanned',
  emptyFile: 'empty',
  noText: 'empty',
  damaged: 'corrupt',
  truncated: 'corrupt',
  mislabelled: 'corrupt',
  openQuote: 'corrupt',
  binary: 'unsupported',
  oldWord: 'unsupported',
  otherFormat: 'unsupported',
  extension: 'unsupported',
  unconverted: 'unsupported',
  notATable: 'unsupported',
  notAForm: 'unsupported',
  tooManyQuestions: 'too_large',
  longQuestion: 'too_large',
  tooManyBytes: 'too_large',
  tooManyPages: 'too_large',
  tooMuchText: 'too_large',
  unpacksTooLarge: 'too_large',
  tooManyPixels: 'too_large',
  tooManyCells: 'too_large',
  tooManyRows: 'too_large',
  tooManyNodes: 'too_large',
  tooDeep: 'too_large',
  tooMuchMemory: 'too_large',
  tooSlow: 'too_large',
  interrupted: 'too_large',
  /** Only in library versions that failed under 0.1.0. */
  tooComplex: 'too_large',
} as const;

/** A key under `errors` in `content/locales/<language>/documents.json`. */
export type DocumentErrorReason = keyof typeof CODES;
export type DocumentErrorCode = (typeof CODES)[DocumentErrorReason];
export type DocumentErrorValues = Record<string, string | number>;

/** A file that cannot be read. The message names the cause and the remedy, and never quotes the file. */
export class DocumentError extends Error {
  override readonly name = 'DocumentError';
  readonly code: DocumentErrorCode;

  constructor(
    readonly reason: DocumentErrorReason,
    readonly values: DocumentErrorValues = {},
  ) {
    super(translator('en', 'documents')(`errors.${reason}`, values));
    this.code = CODES[reason];
  }

  messageIn(language: Language): string {
    return translator(language, 'documents')(`errors.${this.reason}`, this.values);
  }
}

/** The queue of files is full. Nothing is wrong with the file, so the caller may try again. */
export class ReadersBusyError extends Error {
  override readonly name = 'ReadersBusyError';

  constructor() {
    super(translator('en', 'documents')('busy'));
  }
}
