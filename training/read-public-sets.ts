import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Example, type Piece, plain } from './example.js';

interface Row {
  text: string;
  spans: { start: number; end: number; type: Piece['label'] }[];
}

export function readPublicSet(folder: string, name: string): Example[] {
  const lines = readFileSync(join(folder, `${name}.jsonl`), 'utf8')
    .split('\n')
    .filter(Boolean);
  return lines.map((line) => {
    const { text, spans }: Row = JSON.parse(line);
    const pieces: Example = [];
    let at = 0;
    for (const { start, end, type } of spans.filter((span, index) => span.start >= (spans[index - 1]?.end ?? 0))) {
      pieces.push(plain(text.slice(at, start)), { text: text.slice(start, end), label: type });
      at = end;
    }
    return [...pieces, plain(text.slice(at))];
  });
}
