import { shareThread } from '../../share-thread.js';
import type { Span } from '../../text/span.js';
import { countWords, endsSentence, withoutMarker } from '../classify-text.js';
import type { Block, ReadDocument } from '../document.js';
import { DRAFT_MARK } from './find-blanks.js';
import { cellsOf, readColumnTitles, splitRow } from './read-table-row.js';
import { restoreLists } from './restore-lists.js';
import { splitSentences } from './split-sentences.js';

/** A sentence, a table row or a few short list items, with what a reader needs to make sense of it. */
export interface Passage extends Span {
  page: Block['page'];
  heading?: string;
  /** The line that opens its list: "sharing a password" means nothing without "The following are prohibited:". */
  lead?: string;
  /** For a table row: the titles of its cells. */
  columns?: string[];
  /** For a checklist item, whose box stands before its words. */
  ticked?: boolean;
}

interface Lead {
  text: string;
  indent: number;
  isItem: boolean;
}

const SHORT_ITEM_WORDS = 6;
const LONGEST_LIST = 200;
const ROWS_COMPARED = 8;
const BOX = /^(?:[-*+] )?(?:([☐□]|\[ \])|[☑☒]|\[[xX]\])\s*/u;
const ENDS_IN_COLON = /[:：][*_]*$/u;

function bodyOf(text: string, block: Block): Span & Pick<Passage, 'ticked'> {
  const line = text.slice(block.start, block.end).trim();
  const end = block.start + text.slice(block.start, block.end).trimEnd().length;
  const box = BOX.exec(line);
  if (box) return { start: end - line.length + box[0].length, end, ticked: !box[1] };
  return { start: end - withoutMarker(line).length, end };
}

const indentOf = (text: string, { start, depth }: Block): number =>
  depth ?? /[ \t]*$/.exec(text.slice(Math.max(0, start - 16), start))?.[0].length ?? 0;

/** A list that is indented under an item ends where the indentation does. */
function leadsStillOpen(leads: Lead[], indent: number, followsLead: boolean, previousIndent: number): Lead[] {
  return followsLead || indent >= previousIndent ? leads : leads.filter((lead) => !lead.isItem || lead.indent < indent);
}

/** Cuts a document into passages by its form alone. Headings, margins and tables of contents yield none. */
export async function splitPassages(document: ReadDocument): Promise<Passage[]> {
  const giveWay = shareThread();
  const { text } = document;
  const passages: Passage[] = [];
  let leads: Lead[] = [];
  let columns: string[] | undefined;
  let openList: Passage | undefined;

  const blocks = restoreLists(document).filter(({ kind }) => kind !== 'margin');
  for (const [at, block] of blocks.entries()) {
    await giveWay();
    const { start, end, ticked } = bodyOf(text, block);
    const line = text.slice(start, end);
    const isShort = countWords(line) <= SHORT_ITEM_WORDS;
    const followsLead = at > 0 && ENDS_IN_COLON.test(text.slice(blocks[at - 1]?.start, blocks[at - 1]?.end).trimEnd());
    const isItem = block.kind === 'list-item' || (block.kind === 'paragraph' && (isShort || followsLead));
    leads = isItem
      ? leadsStillOpen(leads, indentOf(text, block), followsLead, indentOf(text, blocks[at - 1] ?? block))
      : [];
    const lead = leads.map((open) => open.text).join(' ') || undefined;
    const context = { page: block.page, heading: block.heading, lead, ticked };

    // A title across the table may stand above its header, and the header may come again on each page.
    const widthOf = (row?: Block): number =>
      row?.kind === 'table-row' ? cellsOf(text.slice(row.start, row.end)).length : 0;
    if (block.kind !== 'table-row') columns = undefined;
    else if (columns?.join() === cellsOf(line).join()) continue;
    else if (widthOf(blocks[at + 1]) > 0 && widthOf(blocks[at - 1]) < 2) {
      const below = blocks.slice(at + 1, at + 1 + ROWS_COMPARED).filter(({ kind }) => kind === 'table-row');
      columns = readColumnTitles(
        line,
        below.map((row) => text.slice(row.start, row.end)),
      );
      if (columns) continue;
    }
    const isProse = block.kind !== 'heading' && block.kind !== 'contents';
    if (!isProse || !/\p{L}/u.test(line) || text.slice(block.start, block.end).includes(DRAFT_MARK)) continue;

    if (block.kind === 'table-row') {
      passages.push(...splitRow(text, { start, end }, columns).map((part) => ({ ...context, ...part })));
      continue;
    }
    const sentences = splitSentences(text, { start, end });
    const last = sentences.at(-1) as Span;
    if (ENDS_IN_COLON.test(line)) {
      const opening = text.slice(last.start, last.end);
      const indent = indentOf(text, block);
      const outer = leads.filter(
        (open, depth) => open.indent < indent || (depth === 0 && !open.isItem && block.kind === 'list-item'),
      );
      leads = [...outer.slice(-2), { text: opening, indent, isItem: block.kind === 'list-item' }];
      // "Encryption:" is only a label, and is read with each item under it.
      if (countWords(opening) <= SHORT_ITEM_WORDS) sentences.pop();
    } else if (lead && isShort && ticked === undefined && !endsSentence(line.replace(/[;；]$/u, ''))) {
      const isNext = openList === passages.at(-1) && openList?.lead === lead && openList.page === block.page;
      if (openList && isNext && end - openList.start <= LONGEST_LIST) openList.end = end;
      else {
        openList = { start, end, ...context };
        passages.push(openList);
      }
      continue;
    }
    for (const sentence of sentences) {
      const isTurned = sentence.start - block.start >= (block.turnsAt ?? Infinity);
      passages.push({ ...sentence, ...context, page: block.page && block.page + Number(isTurned) });
    }
  }
  return passages;
}
