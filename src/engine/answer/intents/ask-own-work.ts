import { matchListed } from '../../matching/match-listed.js';
import { escapeMarkdown } from '../../text/escape-markdown.js';
import type { Asked, Intent } from '../asked.js';
import { searchClauses } from '../clauses/search-clauses.js';
import { composeAboutReview } from '../compose/compose-about-review.js';
import { draftFrom, type Item } from '../draft.js';
import type { Results, WorkListName } from '../own-work.js';

async function composeAbout(asked: Asked, results: Results): Promise<Item[]> {
  const { engine, reading, intent, wording } = asked;
  const catalogue = engine.knowledge.catalogue(results.analysis.standard.id ?? '');
  const needsSubject = catalogue && reading.ids.length === 0 && (intent === 'finding' || intent === 'library');
  const clauses = needsSubject ? await searchClauses(engine, { reading, within: [catalogue] }) : [];
  return composeAboutReview(wording, results, reading, intent, clauses);
}

export const askAboutReview: Intent = async (asked) => {
  const items = asked.question.review ? await composeAbout(asked, asked.question.review) : [];
  return items.length > 0 ? { items, fit: 'answer', source: 'review' } : undefined;
};

/** The conversation's review, or else the organisation's assessment. */
export const askAboutResults: Intent = async (asked) => {
  const { question, scope, wording, intent, reading } = asked;
  const reviewed = await askAboutReview(asked);
  if (reviewed) return reviewed;
  const results = await question.ownWork?.assessment(scope.named);
  const items = results ? await composeAbout(asked, results) : [];
  if (results && items.length > 0) {
    const { text } = draftFrom(items, question.maxItems);
    return { items: [], fit: 'answer', quoted: { role: 'answer', text, documentIds: results.documentIds ?? [] } };
  }
  if (intent === 'finding' && reading.ids.length > 0) return undefined;
  return { items: [wording.say(results || question.review ? 'review.noFinding' : 'review.none')], fit: 'none' };
};

export const listWork =
  (name: WorkListName): Intent =>
  async ({ question, wording: { t, language } }) => {
    const list = await question.ownWork?.list(name);
    if (!list) return undefined;
    const day = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeZone: 'UTC' });
    const lines = list.items.map(({ title, detail, dueOn, overdue }) => {
      const due = dueOn && t(overdue ? 'work.overdueSince' : 'work.dueOn', { day: day.format(new Date(dueOn)) });
      return `- ${[`**${escapeMarkdown(title)}**`, detail && escapeMarkdown(detail), due].filter(Boolean).join(' · ')}`;
    });
    const summary = t('work.summary', { list: t(`work.lists.${name}`), open: list.open, overdue: list.overdue });
    const text = [summary, lines.join('\n')].filter(Boolean).join('\n\n');
    return { items: [], fit: 'answer', quoted: { role: 'answer', text, documentIds: [] } };
  };

/** An answer that the organisation's administrator wrote outranks ours. */
export const giveOwnAnswer: Intent = async ({ engine, question, text, understanding, reading, wording }) => {
  const own = await matchListed(
    engine.models,
    { text, vector: understanding.vector, language: reading.language },
    question.ownAnswers ?? [],
  );
  if (!own) return undefined;
  const cites = own.clauses.flatMap((key) => engine.knowledge.clauseAt(key) ?? []);
  const written = escapeMarkdown(own.answer);
  const cited = cites.length > 0 ? wording.cite(written, ...cites.map((clause) => wording.label(clause))) : written;
  // Its question is shown, since a yes in it answers that wording and no other.
  const opening = wording.say('ownAnswer', { question: escapeMarkdown(own.questions[0] ?? '') });
  return { items: [opening, { text: cited, form: 'quote', cites, rank: 0 }], fit: 'answer', source: 'imported' };
};
