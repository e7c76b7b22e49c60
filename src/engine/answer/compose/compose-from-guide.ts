import type { Guide } from '../../knowledge/guides.js';
import { guideTranslation } from '../../knowledge/translations.js';
import type { Item } from '../draft.js';
import { splitStatements } from '../split-statements.js';
import type { Wording } from '../wording.js';

export function composeFromGuide({ knowledge, language, t, cite, label, say }: Wording, guide: Guide): Item[] {
  const translation = guideTranslation(guide, language);
  const cited = ({ text, cites: keys }: Guide['lead'], translated: string | undefined) => {
    const cites = keys.flatMap((key) => knowledge.clauseAt(key) ?? []);
    return { text: cite(translated ?? text, ...cites.map((clause) => label(clause))), cites };
  };
  const lead = cited(guide.lead, translation?.lead);

  return [
    ...(language === 'en' || translation ? [] : [say('guideInEnglish')]),
    ...splitStatements(lead.text).map((text) => ({ text, cites: lead.cites, rank: 0 })),
    ...guide.steps.map(
      (step, at): Item => ({
        ...cited(step, translation?.steps[at]),
        heading: t('headings.actions'),
        form: 'numbered',
        rank: 1 + at,
      }),
    ),
    ...(translation ?? guide).practice.map((text, at) => ({
      text,
      heading: t('headings.practice'),
      cites: [],
      rank: 20 + at,
    })),
  ];
}
