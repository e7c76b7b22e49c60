import { DateTime } from 'luxon';
import type { Language } from '../../contract/languages.js';
import type { Memo } from '../answer/answer.js';
import type { Wording } from '../answer/wording.js';
import type { Engine } from '../engine.js';
import { translator } from '../text/translator.js';
import { type DecidedAnswer, type DecisionQuery, TABLE_IDS } from './query.js';
import { readYesOrNo } from './read/forms.js';
import { readMessage } from './read/read-message.js';
import { CLOCKS_AHEAD, readTimes } from './read/read-times.js';
import { readReply } from './tables/read-reply.js';
import { loadTable } from './tables/table.js';
import { workTable } from './tables/work-table.js';
import { countFrom, lacksHour, lawsFor, wordDeadline, wordTime } from './word-deadlines.js';
import { repliesToDeadline, workDeadline } from './work-deadline.js';

const isTable = (id: string): boolean => TABLE_IDS.some((known) => known === id);

/** A conclusion, or one question. Undefined when the table cannot serve, so that a written answer is used instead. */
export async function workOut({ models }: Engine, query: DecisionQuery): Promise<DecidedAnswer | undefined> {
  if (!isTable(query.table)) return undefined;
  const message = readMessage(query.wording.knowledge, query.text, query.wording.language);
  return (query.table === 'deadline' ? workDeadline : workTable)(models, message, query);
}

const LONGEST_REPLY = 300;

/** Whether a text replies to the question that is pending. `language` is the one in which that was asked. */
export function continuesDecision(memo: Memo['decision'], text: string, language: Language): boolean {
  if (!memo?.facts.asked || !isTable(memo.table) || text.length > LONGEST_REPLY) return false;
  if (readYesOrNo(text)) return true;
  if (memo.table === 'deadline') return repliesToDeadline(memo, text, language);
  const setting = { table: loadTable(memo.table), law: String(memo.facts.law), language };
  return readReply(setting, String(memo.facts.asked), text) !== undefined;
}

const LIVE_EVENTS = ['personal-data-breach', 'security-incident'] as const;
/** An older date in the message is no time at which a live incident was found. */
const OLDEST_LIVE = { days: 90 };

/** A live incident's reporting deadlines, in Markdown that holds none of the user's words. */
export function composeIncidentDeadlines(
  wording: Wording,
  { text, frameworks, profile, now }: Pick<DecisionQuery, 'text' | 'frameworks' | 'profile' | 'now'>,
): string | undefined {
  const { knowledge, language } = wording;
  const t = translator(language, 'decisions');
  const message = readMessage(knowledge, text, language);
  const scope = { wording, frameworks, profile, countries: [] };
  // An incident is under every law at once, so one that is named adds to the organisation's own.
  const named = lawsFor(LIVE_EVENTS, message, {
    ...scope,
    frameworks: [],
    profile: profile && { ...profile, countries: [] },
    countries: message.places.map(({ country }) => country),
  });
  const own = lawsFor(LIVE_EVENTS, { ...message, laws: [], namesLackingLaw: false }, scope);
  const laws = named || own ? [...(named ?? []), ...(own ?? [])] : ['gdpr'];

  const present = DateTime.fromJSDate(now);
  const from = readTimes(message.text, language, now).find(
    ({ time }) => time >= present.minus(OLDEST_LIVE) && time <= present.plus(CLOCKS_AHEAD),
  );
  const deadlines = LIVE_EVENTS.flatMap((event) => countFrom(from, event, laws, scope));
  if (deadlines.length === 0) return undefined;
  const opening = [
    from ? t('incident.timed', { from: wordTime(from, language) }) : t('incident.untimed'),
    ...(lacksHour(deadlines, from) ? [t('deadline.noHour')] : []),
  ];
  const lines = deadlines.map((deadline) => `- ${wordDeadline(wording, deadline, from).text}`);
  return [`### ${t('incident.heading')}`, opening.join(' '), lines.join('\n')].join('\n\n');
}
