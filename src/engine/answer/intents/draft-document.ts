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
  const adopter = await question.ownWork?.adopter();
  const text = fillTemplate(template.id, { profile: question.profile, ...adopter, language: wording.language });
  return {
    items: [{ text: `${text.trim()}\n\n*${wording.t('templateNote')}*`, cites: [], rank: 0 }],
    fit: 'answer',
    // With the organisation's name and address in it, it is for no provider or outside expert.
    source: adopter && 'imported',
  };
};
