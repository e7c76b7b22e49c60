/** `contents` is an entry in a table of contents; `margin` is a running header, a footer or a page number. */
export type BlockKind = 'heading' | 'paragraph' | 'list-item' | 'table-row' | 'contents' | 'margin';

export interface Block {
  /** UTF-16 offsets into the document's text. */
  start: number;
  end: number;
  /** The page on which the block starts, from 1, if the file records its pages. */
  page: number | null;
  /** The offset in the block at which the next page starts. */
  turnsAt?: number;
  /** How deeply a list item is nested, where the text's indentation does not show it. */
  depth?: number;
  kind: BlockKind;
  /** The nearest heading above the block, after the one that holds it: `Known gaps › Backups`. Headings themselves have none. */
  heading?: string;
}

export interface ReadDocument {
  text: string;
  /** The length, for limits: the pages of a PDF, and 3,000 characters a page in other formats. */
  pages: number;
  blocks: Block[];
  /** Pages whose text was recognised in a picture, and so may hold mistakes. */
  ocrPages: number[];
  /** Pages that hold something, but gave no text. */
  unreadPages: number[];
}

/** A block before it has a place in the text. */
export interface UnplacedBlock {
  text: string;
  kind: BlockKind;
  page?: number;
  turnsAt?: number;
  depth?: number;
  /** Of a heading, if its style or markup says. The outermost has the lowest. */
  level?: number;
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
