import type { Language } from '../../contract/languages.js';
import { countWords, withoutMarker } from '../documents/classify-text.js';
import type { Block, ReadDocument } from '../documents/document.js';
import { shareThread } from '../share-thread.js';
import { DRAFT_MARK, hasBlank } from './find-blanks.js';
import { foldInPlace, foldSentence, isInstruction, phrasingOf, shows } from './phrasing.js';
import { languageOfBlock } from './read-language.js';
import { type Reading, readStance } from './read-stance.js';
import { readTableRow } from './read-table-row.js';
import { restoreLists } from './restore-lists.js';
import { type Span, splitSentences } from './split-sentences.js';

/** A sentence, or a few short list items, with one stance. Only a passage can be quoted as evidence. */
export interface Passage extends Span, Reading {
  page: number;
  language: Language;
  heading?: string;
  /** The words that it completes: a list's lead-in, or the first half of its sentence. */
  lead?: string;
  /** List items with no verb or figure: they name things, and do not say what is done. */
  isOutline?: boolean;
}

type Part = Span & Reading & { lead?: string };

/** A line that ends in a colon, and what it makes of the items after it. */
interface Lead {
  text: string;
  reading?: Reading;
}

/** The stances that a lead-in or a heading overrules: "sharing passwords" may be an item of what is forbidden. */
const OPEN_STANCES = ['affirms', 'admits', 'excludes'];
const SHORT_ITEM_WORDS = 6;
const LONGEST_LIST = 240;

/** Cuts "we back up daily but do not encrypt the copies" in two, so that each half is judged by its own stance. */
function readSentence(text: string, span: Span, language: Language): Part[] {
  const sentence = text.slice(span.start, span.end);
  const whole = readStance(foldSentence(sentence), language);
  if (['affirms', 'mention', 'instruction'].includes(whole.stance)) return [{ ...span, ...whole }];

  for (const { index } of foldInPlace(sentence).matchAll(phrasingOf(language).contrast)) {
    const first = sentence.slice(0, index).replace(/[\s,，،]+$/u, '');
    const second = sentence.slice(index).replace(/^[\s,，،;；؛]+/u, '');
    if (countWords(first) < 3 || countWords(second) < 2) continue;
    const [before, after] = [readStance(foldSentence(first), language), readStance(foldSentence(second), language)];
    if (before.stance === after.stance) continue;
    if (before.stance === 'negates' && after.stance === 'plans') return [{ ...span, ...after }];
    return [
      { start: span.start, end: span.start + first.length, ...before },
      { start: span.end - second.length, end: span.end, ...after, lead: first },
    ];
  }
  return [{ ...span, ...whole }];
}

function readHeading(heading: string, language: Language): Reading | undefined {
  const folded = foldSentence(withoutMarker(heading)).replace(/ ?:$/, '');
  const { indexHeading, futureHeading, gapHeading } = phrasingOf(language);
  if (shows(folded, indexHeading)) return { stance: 'mention' };
  if (shows(folded, futureHeading)) return { stance: 'plans' };
  return shows(folded, gapHeading) ? { stance: 'negates' } : undefined;
}

function readLead(text: string, { stance }: Reading, language: Language): Lead {
  // What follows "no notice is due if:" is a list of conditions, not of things left undone.
  const isGapList = stance === 'negates' && shows(foldSentence(text), phrasingOf(language).following);
  const passesOn = isGapList || ['prohibits', 'plans', 'mention', 'instruction'].includes(stance);
  return { text, reading: readHeading(text, language) ?? (passesOn ? { stance } : undefined) };
}

function bodyOf(text: string, block: Block): Span {
  const line = text.slice(block.start, block.end).trimEnd();
  const end = block.start + line.length;
  return { start: end - withoutMarker(line.trimStart()).length, end };
}

/** Cuts a document into passages. Headings, tables of contents and bare lists of topics yield none. */
export async function splitPassages(document: ReadDocument, usual: Language): Promise<Passage[]> {
  const giveWay = shareThread();
  const { text } = document;
  const passages: Passage[] = [];
  let lead: Lead | undefined;
  let openList: Passage | undefined;

  const blocks = restoreLists(document);
  for (const [at, block] of blocks.entries()) {
    await giveWay();
    const body = bodyOf(text, block);
    const line = text.slice(body.start, body.end);
    const folded = foldSentence(line);
    const language = languageOfBlock(line, usual);
    const { predicate } = phrasingOf(language);
    const isProse = ['paragraph', 'list-item', 'table-row'].includes(block.kind);
    if (!isProse && isInstruction(folded, language))
      passages.push({ ...body, page: block.page, language, stance: 'instruction' });
    if (block.kind === 'margin') continue;

    const isShort = countWords(line) <= SHORT_ITEM_WORDS;
    if (block.kind !== 'list-item' && !(isShort && block.kind === 'paragraph'))
      [lead, openList] = [undefined, undefined];
    if (!isProse || !/\p{L}/u.test(line) || line.includes(DRAFT_MARK)) continue;
    const opensTable = blocks[at - 1]?.kind !== 'table-row' && blocks[at + 1]?.kind === 'table-row';
    const row = block.kind === 'table-row' ? readTableRow(line, opensTable) : undefined;
    if (row === 'header') continue;

    const endsSentence = /[.。]$/u.test(line);
    const isFragment = !shows(folded, predicate) && (isShort || !endsSentence);
    const fromHeading = block.heading ? readHeading(block.heading, language) : undefined;
    // A whole sentence after a table of contents, or among known gaps, speaks for itself.
    const inherited = lead?.reading ?? (isFragment || fromHeading?.stance === 'plans' ? fromHeading : undefined);
    const parts: Part[] = [];
    for (const sentence of splitSentences(text, body)) {
      await giveWay();
      parts.push(...readSentence(text, sentence, language));
    }
    const read = parts
      .map((part): Passage => ({ page: block.page, language, heading: block.heading, lead: lead?.text, ...part }))
      .map((passage) => (OPEN_STANCES.includes(passage.stance) ? { ...passage, ...inherited } : passage));
    const last = read.at(-1) as Passage;
    if (row === 'matrix') last.isOutline = true;

    if (/[:：]$/u.test(line)) {
      lead = readLead(text.slice(last.start, last.end), last, language);
      // "Encryption:" is a label; "MFA is required for:" states something by itself.
      if (countWords(lead.text) <= SHORT_ITEM_WORDS && !shows(foldSentence(lead.text), predicate)) read.pop();
      for (const passage of read) passages.push(passage);
      openList = read.includes(last) ? last : undefined;
    } else if (lead && isShort && read.length === 1) {
      last.isOutline = !/\d/.test(line) && !shows(foldSentence(`${lead.text} ${line}`), predicate);
      const fits = openList?.page === last.page && last.end - openList.start <= LONGEST_LIST;
      // Each denial stays apart, since it contradicts only what it matches best.
      if (openList && fits && openList.stance === last.stance && last.stance !== 'negates') {
        openList.end = last.end;
        openList.isOutline &&= last.isOutline;
      } else passages.push(last);
      if (passages.at(-1) === last) openList = last;
    } else {
      const isBare = last.stance === 'affirms' && !shows(folded, predicate) && isBareLine(line);
      if (!isBare && countWords(line) >= 2) for (const passage of read) passages.push(passage);
      openList = undefined;
    }
  }
  return passages.map((passage) => (hasBlank(text.slice(passage.start, passage.end)) ? unfinished(passage) : passage));
}

/** With a blank still in it, a rule is at most intended, and a negation says nothing either way. */
function unfinished(passage: Passage): Passage {
  if (passage.stance === 'affirms' || passage.stance === 'prohibits') return { ...passage, stance: 'plans' };
  return passage.negated ? { ...passage, stance: 'mention' } : passage;
}

/** A few words with no verb that we know, or a run of short names with commas between them. */
function isBareLine(line: string): boolean {
  if (/[:：]\s*\S/u.test(line)) return false;
  const names = line.split(/[,，،、;]/u);
  if (names.length >= 3 && names.every((name) => countWords(name) <= 3)) return true;
  if (/[.。]$/u.test(line)) return countWords(line) <= 2;
  return countWords(line) <= (/\d|\p{L}{3}ed\b|\|/u.test(line) ? 3 : 7);
}
