import { DateTime } from 'luxon';
import type { Language } from '../../contract/languages.js';
import type { Item } from '../answer/draft.js';
import type { Wording } from '../answer/wording.js';
import { translator } from '../text/translator.js';
import { chooseLaws } from './choose-laws.js';
import { type DeadlineEvent, frameworkOfKey, loadDeadlineRules } from './deadline-rules.js';
import { type Deadline, deadlinesFor } from './deadlines.js';
import type { DecisionQuery } from './query.js';
import type { ParsedMessage } from './read/read-message.js';
import type { StatedTime } from './read/read-times.js';

/** Laws whose duties bind few of those in their country, and the sector that suggests each. */
const NARROW_LAWS: Record<string, string | undefined> = {
  dora: 'finance',
  hipaa: 'health',
  sox: undefined,
  cra: undefined,
  eprivacy: undefined,
};

type Scope = Pick<DecisionQuery, 'wording' | 'frameworks' | 'countries' | 'profile'>;

/** The laws whose deadlines to give for some events; undefined if nothing at all points to one. */
export function lawsFor(events: readonly DeadlineEvent[], message: ParsedMessage, scope: Scope): string[] | undefined {
  const rules = loadDeadlineRules().filter((rule) => rule.events.some((event) => events.includes(event)));
  const laws = chooseLaws(
    rules.map(({ clause }) => frameworkOfKey(clause)),
    message,
    scope,
  );
  const { profile, frameworks } = scope;
  const binds = (law: string): boolean =>
    !(law in NARROW_LAWS) ||
    message.laws.includes(law) ||
    (NARROW_LAWS[law] ?? '') === profile?.sector ||
    // The ePrivacy Directive is mostly followed for its cookie rules, and its breach rule is for telecoms alone.
    (law !== 'eprivacy' && (law === frameworks[0] || Boolean(profile?.frameworks.includes(law))));
  return laws?.some(binds) ? laws.filter(binds) : laws;
}

export function countFrom(
  from: StatedTime | undefined,
  event: DeadlineEvent,
  laws: readonly string[],
  { wording, profile }: Scope,
): Deadline[] {
  const query = {
    event,
    frameworks: laws,
    language: wording.language,
    from: from?.time.toJSDate(),
    timeZone: from?.time.zoneName ?? undefined,
  };
  return deadlinesFor({ ...query, role: profile?.dataRole });
}

export function wordTime({ time, precision }: StatedTime, language: Language): string {
  const day = { weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' } as const;
  const clock = precision === 'day' ? {} : ({ hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const);
  const onItsClock = time.setZone('UTC', { keepLocalTime: true }).toJSDate();
  const shown = new Intl.DateTimeFormat(language === 'en' ? 'en-GB' : language, {
    ...day,
    ...clock,
    timeZone: 'UTC',
  }).format(onItsClock);
  return precision === 'instant' ? `${shown} ${time.zoneName}` : shown;
}

/** A period of hours ends at a time of day, and a longer one with its last day. */
export function wordDue(due: Date, { period }: Deadline, from: StatedTime, language: Language): string {
  const time = DateTime.fromJSDate(due, { zone: from.time.zone });
  if (period?.unit !== 'hour') return wordTime({ time, precision: 'day' }, language);
  return wordTime({ time, precision: from.precision === 'day' ? 'clock' : from.precision }, language);
}

export function citeDeadline(
  { knowledge, cite, label }: Wording,
  deadline: Deadline,
  text: string,
): Pick<Item, 'text' | 'cites'> {
  const clause = knowledge.clauseAt(deadline.clause);
  return clause
    ? { text: cite(text, deadline.source ?? label(clause, deadline.ref)), cites: [clause] }
    : { text, cites: [] };
}

/** The sentences that follow a deadline: its condition, its extension, and whether it is confirmed. */
export function wordTerms(deadline: Deadline, from: StatedTime | undefined, language: Language): string[] {
  const t = translator(language, 'decisions');
  const { condition, extension, moved, unconfirmed } = deadline;
  const extended = from && extension?.due && wordDue(extension.due, deadline, from, language);
  return [
    condition,
    ...(moved ? [t('deadline.moved')] : []),
    ...(extended ? [t('deadline.extension', { timing: extension.timing, due: extended }), extension.condition] : []),
    ...(unconfirmed ? [t('unconfirmed')] : []),
  ];
}

export function wordDeadline(wording: Wording, deadline: Deadline, from?: StatedTime): Pick<Item, 'text' | 'cites'> {
  const { language } = wording;
  const t = translator(language, 'decisions');
  const { due, provisional } = deadline;
  const timing =
    due && from
      ? t(provisional ? 'deadline.atLatest' : 'deadline.by', {
          timing: deadline.timing,
          due: wordDue(due, deadline, from, language),
        })
      : deadline.timing;
  const { text, cites } = citeDeadline(wording, deadline, t('deadline.line', { ...deadline, timing }));
  return { text: [text, ...wordTerms(deadline, from, language)].join(' '), cites };
}

export const lacksHour = (deadlines: readonly Deadline[], from?: StatedTime): boolean =>
  from?.precision === 'day' && deadlines.some(({ period }) => period?.unit === 'hour');
