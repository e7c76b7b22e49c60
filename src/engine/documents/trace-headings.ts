import type { UnplacedBlock } from './document.js';

const LONGEST_OUTER = 48;

function titleOf(heading: string): string {
  return heading
    .slice(0, 300)
    .replace(/\n\s*[=-]+$/, '')
    .replace(/\{#[^}]*\}$/, '')
    .replace(/^[#*_=\s]+|[#*_=:\s]+$/g, '')
    .replace(/\s+/g, ' ');
}

/** From its markup, or else its number: "4.2" lies within "4". One with neither lies within the last that has one. */
function levelOf({ text, level }: UnplacedBlock): number {
  const number = /^(?:[A-Z]\.)?\d{1,3}(?:\.\d{1,3})*(?=[.)]?\s)/.exec(text)?.[0];
  return level ?? /^#{1,6}(?=\s)/.exec(text)?.[0].length ?? number?.split('.').length ?? Infinity;
}

/** For each passage, its heading after the one that holds it. The document's own title holds everything, so is left out. */
export function traceHeadings(passages: readonly UnplacedBlock[]): (string | undefined)[] {
  const levels = passages.filter(({ kind }) => kind === 'heading').map(levelOf);
  const titleLevel = levels.slice(1).every((level) => level > (levels[0] as number)) ? levels[0] : undefined;
  let open: { title: string; level: number }[] = [];
  let path: string | undefined;
  return passages.map((passage) => {
    if (passage.kind !== 'heading') return path;
    const [title, level] = [titleOf(passage.text), levelOf(passage)];
    open = open.filter((outer) => outer.level < level && outer.level !== titleLevel);
    const outer = open.at(-1)?.title;
    path = outer && outer.length <= LONGEST_OUTER ? `${outer} › ${title}` : title || undefined;
    open.push({ title, level });
    return path;
  });
}
