import { readFileSync } from 'node:fs';

/** Sections whose every line is one template. In the others, `|` separates the entries. */
const TEMPLATE_SECTIONS = ['chat', 'field', 'plain'];

export function readLists(name: string): Record<string, string[]> {
  const source = readFileSync(new URL(`text/${name}.txt`, import.meta.url), 'utf8');
  const sections = source.split(/^\[(?=\w+\]$)/m).slice(1);
  return Object.fromEntries(
    sections.map((section) => {
      const [heading = '', ...lines] = section.trim().split('\n');
      const key = heading.slice(0, -1);
      const entries = TEMPLATE_SECTIONS.includes(key) ? lines : lines.flatMap((line) => line.split('|'));
      return [key, entries.map((entry) => entry.replaceAll('\\n', '\n').replaceAll('\\t', '\t'))];
    }),
  );
}
