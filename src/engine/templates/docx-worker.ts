import type { MessagePort } from 'node:worker_threads';
import type { Language } from '../../contract/languages.js';
import { writeMarkdownDocx } from './write-markdown-docx.js';

export interface DocxTask {
  /** Markdown, in UTF-8. */
  bytes: Uint8Array;
  language: Language;
  port: MessagePort;
}

export default function work({ bytes, language, port }: DocxTask): Promise<Uint8Array> {
  port.close();
  return writeMarkdownDocx(new TextDecoder().decode(bytes), language);
}
