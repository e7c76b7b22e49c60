import { answerWording } from '../../knowledge/answer-bank.js';
import type { Clause } from '../../knowledge/catalogue-schema.js';
import type { Candidate } from '../../matching/match-entries.js';
import type { Item } from '../draft.js';
import { splitStatements } from '../split-statements.js';
import type { Wording } from '../wording.js';
import { composeFromGuide } from './compose-from-guide.js';

/** A written answer: its yes or no, its sentences with their clauses, the next steps, and how far to rely on it. */
export function composeFromEntry(wording: Wording, { entry, lead }: Pick<Candidate, 'entry' | 'lead'>): Item[] {
  const { knowledge, language, t, cite, label, inEnglish } = wording;
  const { written } = entry;
  if ('guide' in written) return composeFromGuide(wording, written.guide);

  const translated = answerWording(entry.key, language);
  const { answer, steps } = translated ?? written;
  const cites: Clause[] = entry.clauses.flatMap((key) => knowledge.clauseAt(key) ?? []);
  const cited = cites.length > 0 ? cite(answer, ...cites.map((clause) => label(clause))) : answer;
  const notes = [
    !translated && language !== 'en' && 'answerInEnglish',
    written.practice && (cites.length > 0 ? 'partlyPractice' : 'practice'),
    written.unconfirmed && 'unconfirmed',
  ].flatMap((key) => (key ? t(`notes.${key}`) : []));

  return [
    ...splitStatements(cited).map((text, at) => ({
      text: lead && at === 0 ? `${t(lead)} ${text}` : text,
      cites,
      rank: 0,
    })),
    ...(notes.length > 0 ? [{ text: `*${notes.join(' ')}*`, cites: [], rank: 0 }] : []),
    ...steps.map((text, at) => ({
      text,
      heading: translated ? t('headings.actions') : inEnglish(t('headings.actions')),
      cites: [],
      rank: 1 + at,
    })),
  ];
}
