import { DateTime } from 'luxon';
import type { Language } from '../../contract/languages.js';
import type { Item } from '../answer/draft.js';
import type { Models } from '../models/models.js';
import { translator } from '../text/translator.js';
import type { DeadlineEvent } from './deadline-rules.js';
import type { Deadline } from './deadlines.js';
import type { DecidedAnswer, DecisionMemo, DecisionQuery } from './query.js';
import { isShortReply, matchChoice } from './read/match-choice.js';
import { chooseOption, measureKinds } from './read/read-kinds.js';
import { type ParsedMessage, replaceSpans } from './read/read-message.js';
import { CLOCKS_AHEAD, findTimeSpans, readTimes, type StatedTime } from './read/read-times.js';
import {
  citeDeadline,
  countFrom,
  lacksHour,
  lawsFor,
  wordDeadline,
  wordDue,
  wordTerms,
  wordTime,
} from './word-deadlines.js';

/** The events that can be asked about, and the kind in wordings.yaml that means each. */
const EVENT_KINDS = {
  'personal-data-breach': 'breach',
  'security-incident': 'incident',
  'exploited-vulnerability': 'vulnerability',
  'ai-incident': 'aiIncident',
  'access-request': 'access',
  'correction-request': 'correction',
  'erasure-request': 'erasure',
  objection: 'objection',
} satisfies Partial<Record<DeadlineEvent, string>>;
type AskedEvent = keyof typeof EVENT_KINDS;
const EVENTS = Object.keys(EVENT_KINDS) as AskedEvent[];
/** Used when nothing points to a law. The reply names the one that it counts under. */
const USUAL_LAWS = ['gdpr', 'nis2', 'cra', 'eu-ai-act'];

const writeTime = ({ time, precision }: StatedTime): string => `${time.toISO()} ${precision}`;
const listIn = (fact: unknown): string[] => (fact ? String(fact).split(',') : []);

function parseTime(written: string): StatedTime {
  const [iso = '', precision] = written.split(' ');
  return { time: DateTime.fromISO(iso, { setZone: true }), precision: precision as StatedTime['precision'] };
}

function choicesFor({ asked, from, event }: DecisionMemo['facts'], language: Language): Map<string, string> {
  const t = translator(language, 'decisions');
  if (asked === 'event') return new Map(listIn(event).map((id) => [t(`facts.event.${id}`), id]));
  return new Map(listIn(from).map((time) => [t('facts.from.is', { time: wordTime(parseTime(time), language) }), time]));
}

export function repliesToDeadline({ facts }: DecisionMemo, text: string, language: Language): boolean {
  if (matchChoice(choicesFor(facts, language), text)) return true;
  return facts.asked === 'from' && isShortReply(text) && readTimes(text, language, new Date()).length > 0;
}

/** A date still to come is more likely a deadline that the asker has in mind, if there is another. */
function readStarts({ text, language }: ParsedMessage, now: Date): string[] {
  const times = readTimes(text, language, now);
  const past = times.filter(({ time }) => time <= DateTime.fromJSDate(now).plus(CLOCKS_AHEAD));
  return (past.length > 0 ? past : times).map(writeTime);
}

/** The one event that the message tells of, or all that remain possible. */
async function readEvents(models: Models, message: ParsedMessage, possible: AskedEvent[]): Promise<AskedEvent[]> {
  const { text, language, places } = message;
  const meaning = replaceSpans(
    text,
    [...findTimeSpans(text, language), ...places].map((span) => ({ ...span, put: ' ' })),
  );
  const likeness = await measureKinds(models, 'event', meaning, language);
  const pick = (groups: Record<string, AskedEvent[]>): AskedEvent[] | undefined => {
    const options = Object.entries(groups).map(([name, events]) => [name, events.map((event) => EVENT_KINDS[event])]);
    return groups[chooseOption(likeness, Object.fromEntries(options)) ?? ''];
  };
  if (chooseOption(likeness, { other: ['other'] })) return [];
  const incidents = EVENTS.slice(0, 4);
  const family = pick({ incidents, requests: EVENTS.slice(4) }) ?? EVENTS;
  const remaining = possible.filter((event) => family.includes(event));
  const exact = pick(Object.fromEntries(EVENTS.map((event) => [event, [event]])));
  // Ransomware under the GDPR alone is asked about as a breach, so an event that the law lacks leaves its family.
  return exact?.every((event) => remaining.includes(event)) ? exact : remaining;
}

function conclude(query: DecisionQuery, event: AskedEvent, deadlines: Deadline[], from: StatedTime): Item[] {
  const { wording, now } = query;
  const { language } = wording;
  const t = translator(language, 'decisions');
  const main = deadlines.filter(({ framework }) => framework === deadlines[0]?.framework);
  const first = (main.find(({ due }) => due) ?? main[0]) as Deadline;
  const { due } = first;
  const lead = t(due ? 'deadline.due' : 'deadline.undated', {
    ...first,
    due: due && wordDue(due, first, from, language),
    from: wordTime(from, language),
  });
  // Without the asker's zone or hour, only a time that is long gone has surely passed.
  const margin = from.precision === 'instant' ? {} : { hours: lacksHour([first], from) ? 36 : 12 };
  const hasPassed = due && DateTime.fromJSDate(due).plus(margin).toJSDate() < now;
  const countsDays = first.period?.unit === 'workingDay' || first.moved;
  const sentences = [
    ...(lacksHour(deadlines, from) ? [t('deadline.noHour')] : []),
    ...(hasPassed ? [t('deadline.passed')] : []),
    ...wordTerms(first, from, language),
    ...(countsDays ? [t('deadline.holidays')] : []),
  ];
  return [
    { ...citeDeadline(wording, first, lead), rank: 0 },
    ...sentences.map((text) => ({ text, cites: [], rank: 0 })),
    ...deadlines
      .filter((deadline) => deadline !== first)
      .map((deadline, at) => ({
        ...wordDeadline(wording, deadline, from),
        heading: t('headings.deadlines'),
        rank: 2 + at,
      })),
    { text: t('statement', { fact: t(`facts.event.${event}`) }), cites: [], heading: t('headings.said'), rank: 1 },
  ];
}

export async function workDeadline(
  models: Models,
  message: ParsedMessage,
  query: DecisionQuery,
): Promise<DecidedAnswer | undefined> {
  const { wording, text, now } = query;
  const t = translator(wording.language, 'decisions');
  const earlier = query.earlier?.table === 'deadline' ? query.earlier.facts : {};
  const clicked = earlier.asked ? matchChoice(choicesFor(earlier, wording.language), text) : undefined;
  const stated = clicked ? [] : readStarts(message, now);
  const starts = clicked && earlier.asked === 'from' ? [clicked] : stated.length > 0 ? stated : listIn(earlier.from);
  if (starts.length === 0) return undefined;

  const pointsToLaw = message.laws.length > 0 || message.namesLackingLaw || message.places.length > 0;
  const carried = pointsToLaw ? [] : listIn(earlier.law);
  const lawsOf = (events: AskedEvent[]): string[] =>
    carried.length > 0 ? carried : (lawsFor(events, message, query) ?? USUAL_LAWS);
  const from = parseTime(starts[0] as string);
  const count = (event: AskedEvent): Deadline[] => countFrom(from, event, lawsOf([event]), query);

  const before = listIn(clicked && earlier.asked === 'event' ? clicked : earlier.event) as AskedEvent[];
  const isReply = earlier.asked && (clicked || (stated.length > 0 && isShortReply(text)));
  const possible = EVENTS.filter((event) => count(event).length > 0);
  const read = isReply ? before : await readEvents(models, message, possible);
  const events = (before.length === 1 && read.length > 1 ? before : read).filter((event) => possible.includes(event));
  const [event] = events;
  if (!event) return undefined;

  const asked = events.length > 1 ? 'event' : starts.length > 1 && 'from';
  const law = [...new Set(events.flatMap(count).map(({ framework }) => framework))];
  const facts = { from: starts.join(), event: events.join(), law: law.join(), ...(asked && { asked }) };
  const memo = { table: 'deadline', facts };
  if (!asked) return { items: conclude(query, event, count(event), from), choices: [], memo, settled: true };
  return {
    items: [t('deadline.condition'), `**${t(`facts.${asked}.ask`)}**`].map((sentence) => ({
      text: sentence,
      cites: [],
      rank: 0,
    })),
    choices: [...choicesFor(facts, wording.language).keys()],
    memo,
    settled: false,
  };
}
