import type { Runs } from './read-runs.js';

/** No page that a person would print is full before this. */
const SURELY_FITS = { characters: 1500, paragraphs: 25 };

export interface PageCounter {
  page: number;
  /** Moves past a paragraph, and returns the page of each offset in its text. */
  pass(runs: Pick<Runs, 'text' | 'breaks'>): (offset: number) => number;
  /** Notes a place that may or may not start a page, such as a new section. */
  doubt(): void;
  /** Whether the file records every break. Only Word notes where pages filled up. */
  isKnown(): boolean;
}

export function countPages(): PageCounter {
  let onPage = { characters: 0, paragraphs: 0 };
  let [isRendered, mayOverflow, wasForced] = [false, false, false];
  const counter: PageCounter = {
    page: 1,
    pass({ text, breaks }) {
      const first = counter.page;
      const turns: number[] = [];
      let from = 0;
      const fill = (to: number): void => {
        onPage.characters += text.slice(from, to).trim().length;
        mayOverflow ||= onPage.characters > SURELY_FITS.characters || onPage.paragraphs > SURELY_FITS.paragraphs;
        from = to;
      };
      onPage.paragraphs += 1;
      for (const { at, isForced } of breaks) {
        fill(at);
        // Word notes a forced break once more, at the top of the next page.
        if (isForced || !wasForced || onPage.characters > 0) turns.push(at);
        onPage = { characters: 0, paragraphs: 0 };
        wasForced = isForced;
        isRendered ||= !isForced;
      }
      fill(text.length);
      counter.page += turns.length;
      return (offset) => first + turns.filter((at) => at <= offset).length;
    },
    doubt() {
      mayOverflow = true;
    },
    isKnown: () => isRendered || (counter.page > 1 && !mayOverflow),
  };
  return counter;
}
