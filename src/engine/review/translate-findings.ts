import type { Finding } from '../../contract/documents/analysis.js';
import type { Language } from '../../contract/languages.js';
import type { Reviewable } from '../evidence/reviewable.js';
import {
  adviceTranslation,
  type CatalogueTranslation,
  type ClauseAdvice,
  catalogueTranslation,
  clauseAdvice,
} from '../knowledge/translations.js';
import { describeShortfall } from './describe-shortfall.js';

type Source = Pick<Reviewable, 'id' | 'own'>;

/** A catalogue that an organisation imported, or a model recalled, is in whatever language it was written in. */
const isBuiltIn = (catalogue: Source): catalogue is Source & { id: string } => Boolean(catalogue.id) && !catalogue.own;

function translationOf(catalogue: Source, language: Language): CatalogueTranslation | undefined {
  return isBuiltIn(catalogue) ? catalogueTranslation(catalogue.id, language) : undefined;
}

type Translatable = Pick<Finding, 'clause' | 'title' | 'requirement' | 'elements' | 'onlyIf' | 'suggestedWording'>;

/** What to do about each clause, in the language where the catalogue is translated. */
export function adviceFor(catalogue: Reviewable, language: Language): (clause: string) => ClauseAdvice | undefined {
  const clauses = new Map(catalogue.clauses.map((clause) => [clause.id, clause]));
  return (id) => {
    const clause = clauses.get(id);
    return clause && clauseAdvice(clause, isBuiltIn(catalogue) ? language : 'en');
  };
}

/** Findings are decided and stored in English. This words them for a reader, as far as the catalogue is translated. */
export function translateFindings<Item extends Translatable>(
  catalogue: Reviewable,
  findings: readonly Item[],
  language: Language,
): Item[] {
  const clauses = translationOf(catalogue, language)?.clauses;
  const adviceOn = adviceFor(catalogue, language);
  return findings.map((finding) => {
    const [title, requirement] = clauses?.[finding.clause] ?? [finding.title, finding.requirement];
    const advice = adviceOn(finding.clause);
    // A stored finding may predate a change of the catalogue's elements.
    const worded = advice?.elements.length === finding.elements.length ? advice.elements : undefined;
    const elements = finding.elements.map((element, at) => ({
      ...element,
      label: worded?.[at]?.label ?? element.label,
      reason: element.shortfall && describeShortfall(element.shortfall, language),
    }));
    const unmet = worded?.filter((_, at) => elements[at]?.status !== 'found').map(({ wording }) => wording);
    const suggestedWording = finding.suggestedWording && (unmet?.join(' ') ?? finding.suggestedWording);
    return { ...finding, title, requirement, elements, suggestedWording, onlyIf: advice?.onlyIf ?? finding.onlyIf };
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
  if (!translationOf(catalogue, language)) return 'english_catalogue';
  return adviceTranslation(catalogue.id, language) ? undefined : 'english_details';
}
