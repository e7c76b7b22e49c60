import { foldText } from '../text/fold-text.js';
import type { Catalogue } from './catalogue-schema.js';

export interface FrameworkMention {
  catalogue: Catalogue;
  /** Offsets into the folded text. */
  start: number;
  end: number;
}

const patterns = new WeakMap<Catalogue, RegExp>();

/** The ways to write the catalogue's own version after its name: for 4.0.1 also "4.0" and "v4". */
function versionPattern({ edition, own }: Catalogue): string {
  const major = own ? undefined : /^(?:Version )?(\d)\.0/.exec(edition)?.[1];
  if (!major) return '';
  const minor = String.raw`\.0(?:\.\d)?`;
  return String.raw`|\s?(?:v\.?\s?|version\s)${major}(?:${minor})?(?!\.\d)|\s?${major}${minor}`;
}

/** Matches any name of the catalogue however it is spaced ("ISO/IEC 27001", "iso27001"), with its year or version. */
function namePattern(catalogue: Catalogue): RegExp {
  let pattern = patterns.get(catalogue);
  if (!pattern) {
    const names = [catalogue.id, catalogue.name, ...Object.values(catalogue.aliases).flat()]
      .map((name) => foldText(name).match(/\p{L}+|\p{N}+/gu) ?? [])
      .filter((words) => words.length > 0)
      .map((words) => words.join("[\\s/_.'()-]{0,3}").replace(/^iso(?=\[)/, 'iso(?:[\\s/-]?iec)?'))
      .sort((a, b) => b.length - a.length);
    // Chinese has no spaces and Arabic joins its particles, so only Latin letters and digits can continue a word.
    const edition = `(?::\\s?20\\d\\d${versionPattern(catalogue)})?`;
    pattern = new RegExp(`(?<![a-z0-9])(?:${[...new Set(names)].join('|')})${edition}(?![a-z0-9])`, 'gu');
    patterns.set(catalogue, pattern);
  }
  return pattern;
}

/** Each place where folded text names a catalogue, in order. Where names overlap, the longer wins. */
export function findFrameworks(catalogues: readonly Catalogue[], folded: string): FrameworkMention[] {
  const found = catalogues
    .flatMap((catalogue) =>
      [...folded.matchAll(namePattern(catalogue))].map((match) => ({
        catalogue,
        start: match.index,
        end: match.index + match[0].length,
      })),
    )
    .sort((a, b) => a.start - b.start || b.end - a.end);
  const kept: FrameworkMention[] = [];
  for (const mention of found) if (mention.start >= (kept.at(-1)?.end ?? 0)) kept.push(mention);
  return kept;
}

/** The catalogue meant by an id, a name or an alias in any case and language. */
export function resolveFramework(catalogues: readonly Catalogue[], name: string): Catalogue | undefined {
  return catalogues.find(({ id }) => id === name) ?? findFrameworks(catalogues, foldText(name))[0]?.catalogue;
}
