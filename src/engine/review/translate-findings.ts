import type { Finding } from '../../contract/analysis.js';
import type { Language } from '../../contract/languages.js';
import { type CatalogueTranslation, catalogueTranslation } from '../knowledge/translations.js';
import type { Reviewable } from './reviewable.js';

type Source = Pick<Reviewable, 'id' | 'own'>;

/** A catalogue that an organisation imported, or a model recalled, is in whatever language it was written in. */
const isBuiltIn = (catalogue: Source): catalogue is Source & { id: string } => Boolean(catalogue.id) && !catalogue.own;

function translationOf(catalogue: Source, language: Language): CatalogueTranslation | undefined {
  return isBuiltIn(catalogue) ? catalogueTranslation(catalogue.id, language) : undefined;
}

/** Puts each clause's title and requirement in the language, where the catalogue is translated. */
export function translateFindings<Item extends Pick<Finding, 'clause' | 'title' | 'requirement'>>(
  catalogue: Source,
  findings: readonly Item[],
  language: Language,
): Item[] {
  const clauses = translationOf(catalogue, language)?.clauses;
  return findings.map((finding) => {
    const [title, requirement] = clauses?.[finding.clause] ?? [finding.title, finding.requirement];
    return { ...finding, title, requirement };
  });
}

export function translateThemes<Item extends { id: string; title: string }>(
  catalogue: Source,
  themes: readonly Item[],
  language: Language,
): Item[] {
  const titles = translationOf(catalogue, language)?.themes;
  return themes.map((theme) => ({ ...theme, title: titles?.[theme.id] ?? theme.title }));
}

/** The notice, a key under `notices` in review.json, that says what a reader of this language still gets in English. */
export function englishNotice(
  catalogue: Source,
  language: Language,
): 'english_details' | 'english_catalogue' | undefined {
  if (language === 'en' || !isBuiltIn(catalogue)) return undefined;
  return translationOf(catalogue, language) ? 'english_details' : 'english_catalogue';
}
