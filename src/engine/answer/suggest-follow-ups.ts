import type { Language } from '../../contract/languages.js';
import type { Clause } from '../knowledge/catalogue-schema.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import { clauseText } from '../knowledge/translations.js';
import { translator } from '../text/translator.js';
import { clauseLabel } from './cite-clause.js';

const FOLLOW_UPS = 3;

/** Questions that the catalogue itself lists, or that name a clause, so each has an answer. */
export function suggestFollowUps(
  knowledge: Knowledge,
  [answered, ...others]: readonly Clause[],
  language: Language,
): string[] {
  if (!answered) return [];
  const t = translator(language, 'answer');
  return [...new Set([...others.slice(0, 2), ...knowledge.related(answered), ...others])]
    .filter((clause) => clauseText(clause, language).language === language || clause.framework === answered.framework)
    .slice(0, FOLLOW_UPS)
    .map((clause) =>
      language === 'en' && clause.questions[0]
        ? `${knowledge.catalogue(clause.framework)?.name}: ${clause.questions[0]}`
        : t('followUp', { label: clauseLabel(knowledge, clause), title: clauseText(clause, language).title }),
    );
}
