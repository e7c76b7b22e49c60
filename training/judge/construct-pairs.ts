// Pairs whose label follows from how they are made. They teach form, and are not counted as labelled.
import { join } from 'node:path';
import { z } from 'zod';
import { LANGUAGES } from '../../src/contract/languages.js';
import { readContentFile } from '../../src/engine/knowledge/read-content-file.js';
import { adviceTranslation } from '../../src/engine/knowledge/translations.js';
import { detectLanguage } from '../../src/engine/text/detect-language.js';
import { searchTerms } from '../../src/engine/text/search-terms.js';
import type { TrainingPair } from './build-pairs.js';
import { elementKey, type KeyedElement } from './read-labels.js';
import { digestOf, isClaimAside } from './read-policies.js';

const UNRELATED_PER_ONE_FRAMED = 12;
const framesSchema = z.record(z.enum(LANGUAGES), z.record(z.string(), z.array(z.string())));

/**
 * Every pair that was read is a near one, so from those alone the judge would learn to match a sentence's shape. These
 * put each written passage against a claim that shares no word with any of its own, and are unrelated by construction.
 */
export function mismatch(written: readonly TrainingPair[]): TrainingPair[] {
  const claims = [...new Set(written.filter(({ keptAside }) => !keptAside).map(({ claim }) => claim))];
  const subjects = new Map<string, string>();
  for (const { passage, claim } of written) subjects.set(passage, `${subjects.get(passage) ?? passage} ${claim}`);
  const bearing = new Map(
    written
      .filter(({ label, source }) => label !== 'U' && !source.startsWith('proof'))
      .map((pair) => [pair.passage, pair]),
  );
  return [...bearing.values()].flatMap(({ passage, heading }) => {
    const own = new Set(searchTerms(subjects.get(passage) ?? ''));
    const first = Number.parseInt(digestOf(passage), 16) % claims.length;
    const claim = claims.slice(first).find((other) => !searchTerms(other).some((term) => own.has(term)));
    return claim ? { source: 'mismatched', claim, heading, passage, label: 'U' } : [];
  });
}

/** Each translated wording states its own element, and is taken as unrelated to the catalogue's next element. */
export function translate(elements: readonly KeyedElement[]): TrainingPair[] {
  return LANGUAGES.flatMap((language) =>
    elements.flatMap((element, at) => {
      const { clause, elementAt, claim } = element;
      const wording = adviceTranslation(clause.framework, language)?.[clause.id]?.elements[elementAt]?.[1];
      const other = elements[at + 1];
      if (!wording || !other || wording.includes('[') || [element, other].map(elementKey).some(isClaimAside)) return [];
      const pair = { source: `translated-${language}`, passage: wording };
      return [
        { ...pair, claim: claim.text, label: 'S' },
        { ...pair, claim: other.claim.text, label: 'U' },
      ];
    }),
  );
}

/** Puts written statements into the rows and under the headings of frames.yaml. An unrelated one stays unrelated. */
export function frame(written: readonly TrainingPair[]): TrainingPair[] {
  const frames = readContentFile(join(import.meta.dirname, 'frames.yaml'), framesSchema);
  return written.flatMap(({ source, claim, passage, heading, label, keptAside }) => {
    const draw = Number.parseInt(digestOf(claim + passage), 16);
    const isDrawn = label === 'S' || (label === 'U' && draw % UNRELATED_PER_ONE_FRAMED === 0);
    const isStatement = !heading && !keptAside && !/[|:?؟？]/.test(passage) && !/[?؟？]/.test(claim);
    if (!isDrawn || !isStatement || source.startsWith('statements')) return [];
    const own = Object.entries(frames[detectLanguage(passage) ?? 'en']).flatMap(([given, texts]) =>
      texts.map((text) => ({ given, text })),
    );
    const { given = '', text = '' } = own[Math.floor(draw / UNRELATED_PER_ONE_FRAMED) % own.length] ?? {};
    const [body = '', above] = text.split(' » ').reverse();
    const framed = body.replace('*', () => passage);
    return { source: 'framed', claim, heading: above, passage: framed, label: label === 'S' ? given : 'U' };
  });
}
