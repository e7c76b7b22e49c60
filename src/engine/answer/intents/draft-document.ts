import { fillTemplate } from '../../templates/fill-template.js';
import { findTemplate } from '../../templates/find-template.js';
import type { Intent } from '../asked.js';
import { answerGenerally } from './answer-generally.js';

export const draftDocument: Intent = async (asked) => {
  const { engine, question, typed, reading, wording } = asked;
  const template = await findTemplate(engine.models, typed, reading.language);
  if (!template) {
    const general = await answerGenerally(asked);
    return general.fit === 'none'
      ? general
      : { ...general, items: [wording.say('noTemplate'), ...general.items], fit: 'nearest' };
  }
  const text = fillTemplate(template.id, { language: wording.language, profile: question.profile });
  return { items: [{ text: `${text.trim()}\n\n*${wording.t('templateNote')}*`, cites: [], rank: 0 }], fit: 'answer' };
};
