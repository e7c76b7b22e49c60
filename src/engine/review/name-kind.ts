import { z } from 'zod';
import { DOCUMENT_KINDS, type DocumentKind } from '../../contract/document-kinds.js';
import { readContentFile } from '../knowledge/read-content-file.js';
import { packagePath } from '../package-path.js';
import { searchTerms } from '../text/search-terms.js';
import type { EncodedDocument } from './encode-document.js';
import { stemsOf } from './english-terms.js';
import { readWords } from './match-words.js';
import { foldSentence, phrasingOf, shows } from './phrasing.js';
import { type Reviewable, reviewableClauses } from './reviewable.js';

const kindSchema = z.enum(DOCUMENT_KINDS);
const nameSchema = z.string().transform((name) => ({ name, stems: searchTerms(name) }));
const schema = z.record(kindSchema, z.strictObject({ names: z.array(nameSchema), broader: kindSchema.optional() }));

let loaded: z.infer<typeof schema> | undefined;
function kinds(): z.infer<typeof schema> {
  loaded ??= readContentFile(packagePath('content/document-kinds.yaml'), schema);
  return loaded;
}

/** These name a family of documents, so any other subject in the title says more. */
const GENERAL: DocumentKind[] = ['information-security-policy', 'data-protection-policy'];
const FORMS = stemsOf('policy procedure notice statement');
/** The share of passages that say "you" above which a privacy document is addressed to the public. */
const ADDRESSED_SHARE = 0.25;

function kindsInTitle(title: string, { language }: EncodedDocument): DocumentKind[] {
  const { positions, folded } = readWords(title, language);
  const lengthOf = ({ name, stems }: z.infer<typeof nameSchema>): number => {
    // "Policy management" is a subject, but a "Vendor management policy" is not about it.
    const needsOrder = language === 'en' && FORMS.has(stems[0] ?? '');
    if (needsOrder ? folded.includes(name) : stems.every((stem) => positions.has(stem))) return stems.length;
    return language !== 'en' && name.length > 3 && folded.includes(foldSentence(name).replaceAll('-', ' ')) ? 3 : 0;
  };
  const named = DOCUMENT_KINDS.map((kind) => {
    const length = Math.max(...kinds()[kind].names.map(lengthOf));
    return { kind, rank: length > 0 && GENERAL.includes(kind) ? 0.5 : length };
  });
  return named
    .filter(({ rank }) => rank > 0)
    .sort((a, b) => b.rank - a.rank)
    .map(({ kind }) => kind);
}

function addressesReader({ text, passages }: EncodedDocument): boolean {
  const addressed = passages.filter(({ start, end, language }) =>
    shows(foldSentence(text.slice(start, end)), phrasingOf(language).reader),
  );
  return addressed.length > passages.length * ADDRESSED_SHARE;
}

/** The kinds that a document's title names, the likeliest first. */
export function nameKinds(document: EncodedDocument): DocumentKind[] {
  const inTitles = document.titles.map((title, at) =>
    // Further down, "Document control" heads the table of versions that any document may have.
    kindsInTitle(title, document).filter((kind) => at === 0 || kind !== 'document-control-procedure'),
  );
  const named = inTitles.find((found) => found.length > 0) ?? [];
  // "Privacy policy" is the usual title of both a public notice and an internal policy.
  return named.includes('data-protection-policy') && named.length <= 2 && addressesReader(document)
    ? ['privacy-notice', ...named]
    : named;
}

/** The kind that the title declares outright, as "Backup policy" does, if the catalogue expects anything of it. */
export function declaredKind(document: EncodedDocument, catalogue: Reviewable): DocumentKind | undefined {
  const { positions } = readWords(document.titles[0] ?? '', document.language);
  if (![...FORMS].some((stem) => positions.has(stem))) return undefined;
  const clauses = reviewableClauses(catalogue);
  return nameKinds(document).find((kind) => clauses.some(({ documents }) => documents.includes(kind)));
}

/** The kind itself or the nearest broader one that is among those given. */
export function nearestKind(kind: DocumentKind, available: readonly DocumentKind[]): DocumentKind | undefined {
  const tried = new Set<DocumentKind>();
  for (let next: DocumentKind | undefined = kind; next && !tried.has(next); next = kinds()[next].broader) {
    if (available.includes(next)) return next;
    tried.add(next);
  }
  return undefined;
}
