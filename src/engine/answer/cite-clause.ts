import type { Citation } from '../../contract/chat/answer.js';
import type { Language } from '../../contract/languages.js';
import type { Catalogue, Clause } from '../knowledge/catalogue-schema.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import { clauseText } from '../knowledge/translations.js';

const catalogueOf = (knowledge: Knowledge, clause: Clause): Catalogue =>
  knowledge.catalogue(clause.framework) as Catalogue;

/** "GDPR Art. 33", or with `ref` one of its paragraphs. */
export function clauseLabel(knowledge: Knowledge, clause: Clause, ref: string = clause.id): string {
  return `${catalogueOf(knowledge, clause).name} ${ref}`;
}

export function citeClause(knowledge: Knowledge, clause: Clause, language: Language = 'en'): Citation {
  const { name, link, checkedAgainst, own } = catalogueOf(knowledge, clause);
  const { title, requirement } = own ? clause : clauseText(clause, language);
  return {
    framework: clause.framework,
    clause: clause.id,
    title,
    frameworkName: name,
    excerpt: requirement,
    link,
    checkedAgainst: own ? 'own-text' : checkedAgainst,
  };
}
