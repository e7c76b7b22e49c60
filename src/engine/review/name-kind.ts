import { z } from 'zod';
import { DOCUMENT_KINDS, type DocumentKind } from '../../contract/documents/document-kinds.js';
import type { Language } from '../../contract/languages.js';
import type { EncodedDocument } from '../evidence/encode-document.js';
import { type Reviewable, reviewableClauses } from '../evidence/reviewable.js';
import { readContentFile } from '../knowledge/read-content-file.js';
import { kindNamesIn } from '../knowledge/translations.js';
import { packagePath } from '../package-path.js';
import { foldText } from '../text/fold-text.js';
import { searchTerms } from '../text/search-terms.js';

const kindSchema = z.enum(DOCUMENT_KINDS);
const schema = z.record(kindSchema, z.strictObject({ names: z.array(z.string()), broader: kindSchema.optional() }));

let loaded: z.infer<typeof schema> | undefined;
function kinds(): z.infer<typeof schema> {
  loaded ??= readContentFile(packagePath('content/document-kinds.yaml'), schema);
  return loaded;
}

/** These name a family of documents, so any other subject in the title says more. */
const GENERAL: DocumentKind[] = ['information-security-policy', 'data-protection-policy'];
/** The words for a policy, a procedure, a notice and a statement. */
const FORM =
  /polic[yi]|politi[cqk]|proced|notice|statement|aviso|declara|richtlinie|leitlinie|verfahren|erklarung|hinweis|政策|策略|制度|程序|声明|سياس|اجراء|اشعار|بيان(?!ات)/u;
const SECOND_PERSON =
  /(?<!\p{L})(?:[Yy]our?|[Uu]sted|[Tt]us?|[Ss]us|[Vv]ous|[Vv]otre|[Vv]os|[Vv]ocê|[Ss]eus|Sie|Ihre?[nmrs]?|Ihnen|[Dd]eine?[nmrs]?|[Dd]u)(?!\p{L})|[您你]|(?<=\p{Script=Arabic}{3})كم?(?!\p{L})/u;
/** The share of passages that say "you" above which a privacy document is addressed to the public. */
const ADDRESSED_SHARE = 0.25;

/** How much of the title a name accounts for, in words; 0 if the title lacks it. */
function lengthIn(title: string, name: string, language: Language): number {
  const stems = searchTerms(name, language);
  // "Policy management" is a subject, but a "Vendor management policy" is not about it.
  const needsOrder = language === 'en' && FORM.test(name.split(' ')[0] ?? '');
  // German joins its nouns, and Chinese has no spaces.
  const isInside = (needsOrder || language === 'de' || language === 'zh') && foldText(title).includes(foldText(name));
  if (needsOrder || language === 'zh') return isInside ? stems.length : 0;
  const held = new Set(searchTerms(title, language));
  return isInside || stems.every((stem) => held.has(stem)) ? stems.length : 0;
}

function kindsInTitle(title: string, language: Language): DocumentKind[] {
  const named = DOCUMENT_KINDS.map((kind) => {
    const length = Math.max(
      ...kinds()[kind].names.map((name) => lengthIn(title, name, 'en')),
      ...kindNamesIn(kind, language).map((name) => lengthIn(title, name, language)),
    );
    return { kind, rank: length > 0 && GENERAL.includes(kind) ? 0.5 : length };
  });
  return named
    .filter(({ rank }) => rank > 0)
    .sort((a, b) => b.rank - a.rank)
    .map(({ kind }) => kind);
}

function addressesReader({ text, passages }: EncodedDocument): boolean {
  const addressed = passages.filter(({ start, end }) => SECOND_PERSON.test(text.slice(start, end)));
  return addressed.length > passages.length * ADDRESSED_SHARE;
}

/** The kinds that a document's title names, the likeliest first. */
export function nameKinds(document: EncodedDocument): DocumentKind[] {
  const inTitles = document.titles.map((title, at) =>
    // Further down, "Document control" heads the table of versions that any document may have.
    kindsInTitle(title, document.language).filter((kind) => at === 0 || kind !== 'document-control-procedure'),
  );
  const named = inTitles.find((found) => found.length > 0) ?? [];
  // "Privacy policy" is the usual title of both a public notice and an internal policy.
  return named.includes('data-protection-policy') && named.length <= 2 && addressesReader(document)
    ? ['privacy-notice', ...named]
    : named;
}

/** The kind that the title declares outright, as "Backup policy" does, if the catalogue expects anything of it. */
export function declaredKind(document: EncodedDocument, catalogue: Reviewable): DocumentKind | undefined {
  if (!FORM.test(foldText(document.titles[0] ?? ''))) return undefined;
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
