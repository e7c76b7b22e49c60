import type { ClausePage, StandardDetail, StandardSummary } from '../../contract/compliance/standards.js';
import type { Language } from '../../contract/languages.js';
import { citeClause } from '../../engine/answer/cite-clause.js';
import type { Catalogue, Clause } from '../../engine/knowledge/catalogue-schema.js';
import type { Knowledge } from '../../engine/knowledge/knowledge.js';
import { catalogueTranslation, clauseText } from '../../engine/knowledge/translations.js';

export function summariseStandard(catalogue: Catalogue, language: Language): StandardSummary {
  const { id, name, title, edition, summary, link, asOf, checkedAgainst, clauses, own } = catalogue;
  return {
    id,
    name,
    title,
    edition,
    summary: catalogueTranslation(id, language)?.summary ?? summary,
    link,
    asOf,
    checkedAgainst: own ? 'own-text' : checkedAgainst,
    clauseCount: clauses.length,
  };
}

export function presentStandard(catalogue: Catalogue, language: Language): StandardDetail {
  const titles = catalogueTranslation(catalogue.id, language)?.themes;
  return {
    ...summariseStandard(catalogue, language),
    laterChanges: catalogue.laterChanges,
    themes: catalogue.themes.map(({ id, title }) => ({
      title: titles?.[id] ?? title,
      clauses: catalogue.clauses
        .filter(({ theme }) => theme === id)
        .map((clause) => ({ id: clause.id, title: clauseText(clause, language).title })),
    })),
  };
}

export function presentClause(knowledge: Knowledge, clause: Clause, language: Language): ClausePage {
  const { criticality, onlyIf, points, elements, mandatory, evidence, fix } = clause;
  return {
    ...citeClause(knowledge, clause, language),
    language: clauseText(clause, language).language,
    criticality,
    onlyIf,
    points,
    elements: elements.map(({ label }) => label),
    mandatory,
    evidence,
    fix,
    related: knowledge.related(clause).map((other) => citeClause(knowledge, other, language)),
  };
}
