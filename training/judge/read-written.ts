import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ClaimAndPassage } from '../../src/engine/models/tokenize-pair.js';

export interface WrittenPair extends ClaimAndPassage {
  file: string;
  label: string;
}

/** Reads a folder in the format of labelling.md. A claim that is an element's key is left as written. */
export function readWritten(folder: string): WrittenPair[] {
  const pairs: WrittenPair[] = [];
  for (const file of readdirSync(folder).sort()) {
    let group: string[] = [];
    let isOpen = true;
    for (const line of readFileSync(join(folder, file), 'utf8').split('\n')) {
      if (line.startsWith('? ')) {
        group = [...(isOpen ? group : []), line.slice(2).trim()];
        isOpen = true;
      } else if (line.trim()) {
        isOpen = false;
        const [, labels = '', heading, passage = ''] = /^([SPFCU-]+) (?:([^«»]*) » )?(.*)$/.exec(line.trim()) ?? [];
        if (labels.length !== group.length) throw new Error(`${file} needs one label for each claim in: ${line}`);
        for (const [at, claim] of group.entries()) {
          if (labels[at] !== '-') pairs.push({ file, claim, heading, passage, label: labels.charAt(at) });
        }
      }
    }
  }
  return pairs;
}
