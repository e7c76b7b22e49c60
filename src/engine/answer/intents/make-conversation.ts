import type { Knowledge } from '../../knowledge/knowledge.js';
import { findFaqItem } from '../../site/answer-support.js';
import { escapeMarkdown } from '../../text/escape-markdown.js';
import type { Intent } from '../asked.js';

export const availableNames = ({ catalogues }: Knowledge): string[] =>
  catalogues.filter(({ kind }) => kind !== 'checklist').map(({ name }) => escapeMarkdown(name));

export const greet: Intent = ({ engine, wording }) => {
  const values = {
    assistant: escapeMarkdown(engine.settings.ASSISTANT_NAME),
    available: availableNames(engine.knowledge),
  };
  return { items: [wording.say('greeting', values)], fit: 'answer' };
};

export const acknowledgeThanks: Intent = ({ wording }) => ({ items: [wording.say('thanks')], fit: 'answer' });

export const answerAboutProduct: Intent = async ({ engine, typed, reading, understanding, intent, wording }) => {
  const item = await findFaqItem(
    engine,
    { text: typed, vector: understanding.vector, isOnSubject: intent === 'product' },
    reading.language,
    wording.language,
  );
  return (
    item && {
      items: [{ text: `**${escapeMarkdown(item.title)}** ${escapeMarkdown(item.text ?? '')}`, cites: [], rank: 0 }],
      fit: 'answer',
    }
  );
};
