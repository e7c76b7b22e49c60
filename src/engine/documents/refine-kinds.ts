import { foldText } from '../text/fold-text.js';
import { countWords, endsSentence, withoutMarker } from './classify-text.js';
import type { UnplacedBlock } from './document.js';

const CONTENTS_TITLE =
  /^(?:(?:table of )?contents?|index|indice(?: general)?|(?:tabla de )?contenidos?|sommaire|table des matieres|sumario|inhalt(?:sverzeichnis)?|目 ?录|(?:جدول |فهرس )?المحتويات|الفهرس)$/;

function titleKey(text: string): string {
  return foldText(withoutMarker(text.slice(0, 200).replace(/^[#*\s]+/, '')))
    .replace(/[^\p{L}]+/gu, ' ')
    .trim();
}

/** Corrects the kinds that only the neighbours reveal: a table of contents, and a list without bullets. */
export function refineKinds<Item extends UnplacedBlock>(passages: Item[]): Item[] {
  const refined = passages.map((passage) => ({ ...passage }));
  const body = refined.filter(({ kind }) => kind !== 'margin');
  markContents(body);
  markBareLists(body);
  return refined;
}

function markContents(body: UnplacedBlock[]): void {
  const keys = body.map(({ text }) => (text.length <= 200 ? titleKey(text) : ''));
  const lastPlace = new Map(keys.map((key, index) => [key, index]));
  let listed: Set<string> | undefined;
  body.forEach((passage, index) => {
    const key = keys[index] ?? '';
    if (CONTENTS_TITLE.test(key)) {
      listed = new Set();
      if (passage.kind !== 'contents') passage.kind = 'heading';
      return;
    }
    if (passage.kind === 'contents') listed?.add(key);
    if (!listed || passage.kind === 'contents') return;
    const comesAgain = key !== '' && (lastPlace.get(key) ?? 0) > index;
    const hasPageNumber = key !== '' && /\s\p{Nd}{1,3}$/u.test(passage.text);
    const isTitle = key !== '' && !listed.has(key) && !endsSentence(passage.text) && countWords(key) <= 12;
    // The body starts at the first title that has prose under it.
    const opensProse = endsSentence(body[index + 1]?.text ?? '.');
    if (comesAgain || hasPageNumber || (isTitle && !opensProse)) {
      passage.kind = 'contents';
      listed.add(key);
    } else {
      listed = undefined;
    }
  });
}

/** Short lines after "We collect:" are its items, though each alone would pass for a title. */
function markBareLists(body: UnplacedBlock[]): void {
  const isBare = (passage?: UnplacedBlock): boolean => passage?.kind === 'heading' && passage.guessed === true;
  body.forEach((lead, index) => {
    if (lead.kind === 'heading' || !/[:：]\**$/.test(lead.text.slice(-4))) return;
    let end = index + 1;
    while (isBare(body[end])) end += 1;
    const run = body.slice(index + 1, end);
    const last = run.at(-1);
    const shape = (passage?: UnplacedBlock): string =>
      passage?.text.match(/^[^\p{L}]*/u)?.[0].replace(/\d+/g, '0') ?? '';
    // The last of them may be the next section's title: it is, unless it is marked like the items before it.
    const lastIsItem = run.length === 1 || end === body.length || (shape(last) !== '' && shape(last) === shape(run[0]));
    const nextIsTitle = body[end]?.kind === 'heading';
    for (const item of lastIsItem || nextIsTitle ? run : run.slice(0, -1)) item.kind = 'list-item';
  });
}
