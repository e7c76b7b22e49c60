import { z } from 'zod';
import { readContentFile } from '../knowledge/read-content-file.js';
import { packagePath } from '../package-path.js';
import { foldInPlace, phrasingOf } from './phrasing.js';
import type { Passage } from './split-passages.js';

const LONGEST_LEAD = 100;
const SHORT_PASSAGE = 90;

let abbreviations: Record<string, string> | undefined;

/** A passage's words, after the lead-in that a short one needs to make sense. */
export function wordsOf(text: string, { start, end, lead }: Passage): string {
  const own = text.slice(start, end);
  const opening = lead && own.length < SHORT_PASSAGE ? `${[...lead].slice(-LONGEST_LEAD).join('')} ` : '';
  return (opening + own).replace(/\s+/g, ' ');
}

function withoutStance(words: string, { stance, language }: Passage): string {
  if (stance === 'affirms') return words;
  const { negator, plan, exception } = phrasingOf(language);
  const aligned = foldInPlace(words);
  const cuts = [...aligned.matchAll(negator), ...aligned.matchAll(stance === 'plans' ? plan : exception)];
  const isCut = (at: number): boolean => cuts.some(({ index, 0: cut }) => at >= index && at < index + cut.length);
  return words
    .replace(/./gs, (letter, at) => (isCut(at) ? '' : letter))
    .replace(/ +/g, ' ')
    .trim();
}

/** What is encoded. The encoder puts "we do not encrypt" far from "we encrypt", so the stance is left out. */
export function subjectOf(text: string, passage: Passage): string {
  abbreviations ??= readContentFile(packagePath('content/review/abbreviations.yaml'), z.record(z.string(), z.string()));
  return withoutStance(wordsOf(text, passage), passage).replace(/(?<!\()\b([A-Z2]{2,4})s?\b/g, (written, letters) =>
    abbreviations?.[letters] ? `${abbreviations[letters]} (${written})` : written,
  );
}
