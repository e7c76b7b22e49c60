import { Parser } from 'htmlparser2';
import { classifyText } from '../classify-text.js';
import type { UnplacedBlock } from '../document.js';
import { checkDepth } from '../structure-limits.js';
import { writeRaised, writeRow } from '../write-row.js';

const BLOCK = /^(?:p|div|li|h[1-6]|br|dt|dd|pre|blockquote|table|caption|body)$/;
const VOID_TAG = /^(?:head|script|style|s|strike|del)$/;
const VOID_STYLE = /display\s*:\s*none|line-through/i;

/** HTML that a program placed inside a Word file. */
export function readHtml(html: string): UnplacedBlock[] {
  const passages: UnplacedBlock[] = [];
  const open: { name: string; isVoid: boolean }[] = [];
  let cells: string[] | undefined;
  let text = '';

  function flush(): void {
    const line = text.replace(/\s+/g, ' ').trim();
    text = '';
    if (!line) return;
    const level = open.map(({ name }) => /^h([1-6])$/.exec(name)?.[1]).find(Boolean);
    if (cells?.length) cells[cells.length - 1] += ` ${line}`;
    else if (level) passages.push({ text: line, kind: 'heading', level: Number(level) });
    else if (open.some(({ name }) => name === 'li')) passages.push({ text: `• ${line}`, kind: 'list-item' });
    else passages.push({ text: line, kind: classifyText(line), guessed: true });
  }
  function cross(name: string): void {
    if (BLOCK.test(name) || /^t[rdh]$/.test(name)) flush();
    if (name !== 'tr') return;
    if (cells?.some(Boolean)) passages.push({ text: writeRow(cells), kind: 'table-row' });
    cells = undefined;
  }

  new Parser({
    onopentag(name, { style = '', type, checked }) {
      cross(name);
      const isVoid = open.at(-1)?.isVoid || VOID_TAG.test(name) || VOID_STYLE.test(style);
      checkDepth(open.push({ name, isVoid }));
      if (name === 'td' || name === 'th') cells = [...(cells ?? []), ''];
      if (type === 'checkbox' && !isVoid) text += checked === undefined ? '☐ ' : '☒ ';
    },
    ontext(piece) {
      if (!open.at(-1)?.isVoid) text += open.at(-1)?.name === 'sup' ? writeRaised(piece) : piece;
    },
    onclosetag(name) {
      cross(name);
      open.pop();
    },
  }).end(html);
  flush();
  return passages;
}
