import type { BlockKind } from './document.js';

const BULLET = /^(?:[-*+–—o]\s|[•◦▪▫■□●○‣⁃·➢➤►✓✔☐☑☒\uE000-\uF8FF])\s*/u;
const NUMBER =
  /^(?:(?:[A-Z]\.)?\p{Nd}{1,3}(?:\.\p{Nd}{1,3})+\.?\s|\(?(?:\p{Nd}{1,3}|[a-zء-ي]|[ivx]{2,5})[.)]\s|\p{Nd}{1,3}\s?-\s|（?[\d一二三四五六七八九十]{1,3}[、）．]|第[\d一二三四五六七八九十百]{1,5}[章节条])\s*/iu;
const SENTENCE_END = /[.!?。！？؟;；]["'”’»)）*_]*$/u;
const DOT_LEADER = /(?:[.·…_] ?){4}\s*(?:\p{Nd}{1,4}|[ivx]{1,5})$/u;

/** Words that make a short line a statement, even when its author left out the full stop. */
const STATEMENT =
  /(?<!\p{L})(?:must|shall|should|will|may|cannot|is|are|has|have|we|deben?|deberán?|son|están?|doit|doivent|est|sont|nous|devem?|são|é|muss|müssen|ist|sind|wird|werden|wir|يجب|يتم|تتم|يحظر|نحن)(?!\p{L})|必须|应当|不得|我们|须/iu;
const QUESTION_OPENER =
  /^(?:how|what|why|who|when|where|which|(?:personal )?(?:information|data) (?:that )?we|cómo|qué|comment|pourquoi|como|wie|was|welche|warum|كيف)(?!\p{L})|如何|哪些/iu;

export function startsWithBullet(text: string): boolean {
  return BULLET.test(text);
}

export function startsListItem(text: string): boolean {
  return BULLET.test(text) || NUMBER.test(text);
}

export function withoutMarker(text: string): string {
  return text.replace(BULLET, '').replace(NUMBER, '');
}

export function endsSentence(text: string): boolean {
  return SENTENCE_END.test(text.slice(-8));
}

export function isContentsEntry(text: string): boolean {
  return DOT_LEADER.test(text.slice(-24)) || (text.length < 200 && /^\[[^\]]+\]\(#[^)]*\)$/.test(withoutMarker(text)));
}

/** Counts two Chinese characters as a word. */
export function countWords(text: string): number {
  const han = text.match(/\p{Script=Han}/gu)?.length ?? 0;
  return (
    text
      .replace(/\p{Script=Han}/gu, ' ')
      .split(/\s+/)
      .filter(Boolean).length +
    han / 2
  );
}

/** Whether a line that stands by itself reads as a title. `emphasised` is for bold or large type. */
export function readsAsTitle(text: string, emphasised = false): boolean {
  if (text.length > 160 || BULLET.test(text)) return false;
  const title = withoutMarker(text.replace(/^[*_]+|[*_]+$/g, ''));
  if (!/\p{L}/u.test(title)) return false;
  if (/[?？؟]$/.test(title)) return countWords(title) <= 14;
  if (/[,，、،]$/.test(title) || (endsSentence(title) && (!emphasised || countWords(title) > 4))) return false;
  if (STATEMENT.test(title) && !QUESTION_OPENER.test(title)) return false;
  if (emphasised) return countWords(title) <= 16;
  // "Owner: the security officer" states a fact, where "Section 2: Scope" does not.
  if (/[:：]\s*\S/.test(title) && !/^\p{L}+ [\dA-Z.]{1,6}:/u.test(title)) return false;
  if (/[:：]$/.test(title)) return countWords(title) <= 3;
  return !/^\p{Ll}{2}/u.test(title) && countWords(title) <= 9;
}

/** The kind of a passage, from its words alone. */
export function classifyText(text: string, emphasised = false): BlockKind {
  if (isContentsEntry(text)) return 'contents';
  if (readsAsTitle(text, emphasised)) return 'heading';
  return startsListItem(text) ? 'list-item' : 'paragraph';
}
