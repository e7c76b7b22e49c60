import { z } from 'zod';
import { findFrameworks } from '../../knowledge/find-frameworks.js';
import type { Knowledge } from '../../knowledge/knowledge.js';
import { findLackingLaws, findPlaces, jurisdictionOf } from '../../knowledge/places.js';
import { readContentFile } from '../../knowledge/read-content-file.js';
import type { WrittenEntry } from '../../matching/entries.js';
import { packagePath } from '../../package-path.js';
import { foldText } from '../../text/fold-text.js';

const lists = z.record(z.string(), z.array(z.string()));

export const LAWS = readContentFile(
  packagePath('content/matching/laws.yaml'),
  z.strictObject({ families: lists, sectoral: z.array(z.string()), companions: lists, crossBorder: lists }),
);

export const familyOf = (framework: string | undefined): string[] =>
  Object.values(LAWS.families).find((family) => family.includes(framework ?? '')) ?? [];

export const isPrivacyLaw = (framework: string | undefined): boolean => familyOf(framework) === LAWS.families.privacy;

export interface EntryLaw {
  /** The framework that it answers under. General practice has none. */
  framework?: string;
  /** Every framework that it cites or names. */
  concerns: Set<string>;
  /** Whose law it states. */
  jurisdiction?: string;
  /** A national addition, which answers only where its country is meant. */
  isNational: boolean;
  /** It is about transfers, or about whom a law reaches abroad. */
  isCrossBorder: boolean;
  /** The places, and the laws without a catalogue, that it names. */
  places: string[];
  lacking: string[];
}

const known = new WeakMap<WrittenEntry, EntryLaw>();

function readLaw({ catalogues }: Knowledge, entry: WrittenEntry): EntryLaw {
  const shipped = catalogues.filter(({ own }) => !own);
  const { questions, answer } = entry.textIn('en');
  const text = [...questions, answer].join('\n');
  const cited = entry.clauses.map((key) => key.split(':') as [framework: string, clause: string]);
  const first = cited[0]?.[0];
  const isCatalogue = shipped.some(({ id }) => id === entry.subject);
  // Practice is the same everywhere, unless it rests on a privacy law.
  const framework = isCatalogue ? entry.subject : isPrivacyLaw(first) && entry.subject !== 'guide' ? first : undefined;
  const national = 'guide' in entry.written ? undefined : entry.written.jurisdiction;
  const named = findFrameworks(shipped, foldText(text)).map(({ catalogue }) => catalogue.id);
  return {
    framework,
    concerns: new Set([
      ...(framework ? [framework] : []),
      ...cited.map(([id]) => id),
      ...named,
      ...(national ? ['gdpr'] : []),
    ]),
    jurisdiction: national ?? (framework && jurisdictionOf(framework)),
    isNational: national !== undefined,
    isCrossBorder: cited.some(([id, clause]) => LAWS.crossBorder[id]?.includes(clause)),
    places: findPlaces(text).map(({ country }) => country),
    lacking: findLackingLaws(text, shipped).map(({ name }) => name),
  };
}

export function lawOf(knowledge: Knowledge, entry: WrittenEntry): EntryLaw {
  const law = known.get(entry) ?? readLaw(knowledge, entry);
  known.set(entry, law);
  return law;
}
