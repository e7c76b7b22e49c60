import type { TextRun } from './geometry.js';

interface Extent {
  left: number;
  right: number;
}

const extentOf = (lines: readonly TextRun[]): Extent => ({
  left: Math.min(...lines.map(({ left }) => left)),
  right: Math.max(...lines.map(({ right }) => right)),
});
/** Negative when they stand apart. */
const sharedWidth = (a: Extent, b: Extent): number => Math.min(a.right, b.right) - Math.max(a.left, b.left);

/** A PDF does not draw an empty cell. Gives each row as many cells as the widest row above it in its table. */
export function cellAligner(): (row: TextRun[][]) => TextRun[][] {
  let columns: Extent[] = [];
  return (row) => {
    const extents = row.map(extentOf);
    const places = extents.map((extent) => {
      const shared = columns.map((column) => sharedWidth(column, extent));
      return shared.filter((width) => width > 0).length > 1 ? -1 : shared.indexOf(Math.max(...shared));
    });
    const fits = places.every((place, at) => place > (places[at - 1] ?? -1));
    if (row.length > 1 && row.length < columns.length && fits) {
      return columns.map((_, column) => row[places.indexOf(column)] ?? []);
    }
    // One line inside one column is a row with a single value, after which the table goes on.
    if (row.length > 1 || !fits) columns = row.length > 1 ? extents : [];
    return row;
  };
}
