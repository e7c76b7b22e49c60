/** A table row as text. Empty cells keep their place, since an X means nothing without its column. */
export function writeRow(cells: readonly string[]): string {
  const row = cells.map((cell) => cell.replaceAll('|', '¦').replace(/\s+/g, ' ').trim()).join(' | ');
  return /^ | $/.test(row) ? `| ${row} |` : row;
}

/** A raised number is a note's mark or a power, and never a digit of the figure before it. */
export const writeRaised = (text: string): string => (/^\d[\d,–-]*\)?$/.test(text.trim()) ? `^${text}` : text);
