/** `contents` is an entry in a table of contents; `margin` is a running header, a footer or a page number. */
export type BlockKind = 'heading' | 'paragraph' | 'list-item' | 'table-row' | 'contents' | 'margin';

export interface Block {
  /** UTF-16 offsets into the document's text. */
  start: number;
  end: number;
  /** The page on which the block starts, from 1. */
  page: number;
  kind: BlockKind;
  /** The nearest heading above the block. Headings themselves have none. */
  heading?: string;
}

export interface ReadDocument {
  text: string;
  /** The pages of a PDF; 3,000 characters make a page in other formats. */
  pages: number;
  blocks: Block[];
  /** Pages whose text was recognised in a picture, and so may hold mistakes. */
  ocrPages: number[];
  /** Pages that hold something, but gave no text. */
  unreadPages: number[];
}

/** A block before it has a place in the text. */
export interface Passage {
  text: string;
  kind: BlockKind;
  page?: number;
  /** The kind comes from the words alone, with no style or markup behind it. */
  guessed?: boolean;
}

export interface ReadProgress {
  stage: 'reading' | 'ocr';
  done: number;
  total: number;
}

export interface ParseOptions {
  maxPages?: number;
  onProgress?: (progress: ReadProgress) => void;
}
