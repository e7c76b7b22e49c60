import { DateTime } from 'luxon';
import type { Profile } from '../../contract/accounts/profile.js';
import type { Language } from '../../contract/languages.js';
import { translator } from '../text/translator.js';
import {
  type DeadlineEvent,
  type DeadlineRule,
  frameworkOfKey,
  loadDeadlineRules,
  type Milestone,
} from './deadline-rules.js';
import { endOfPeriod, firstWorkingDayFrom, type Period } from './periods.js';

export interface DeadlineQuery {
  event: DeadlineEvent;
  /** When the organisation became aware, or received the request. Without it, nothing has a due time. */
  from?: Date;
  frameworks: readonly string[];
  /** Left out, it gives the duties of both. */
  role?: Profile['dataRole'];
  language?: Language;
  /** Where days begin and end: an IANA name, or an offset such as `UTC+1`. UTC if left out. */
  timeZone?: string;
  /** Public holidays, as ISO dates. Leaving one out can only make a due time earlier. */
  holidays?: readonly string[];
  milestones?: Partial<Record<Milestone, Date>>;
  /** By a deadline's id, when that report was sent. */
  sent?: Readonly<Record<string, Date>>;
}

export interface Deadline {
  /** Stable, so a register may store it. */
  id: string;
  framework: string;
  /** Such as `gdpr:Art. 33`. */
  clause: string;
  /** The paragraph, such as "Art. 33(1)". */
  ref?: string;
  /** The text that sets the period, where the clause only mentions it. */
  source?: string;
  duty: string;
  recipient: string;
  /** A sentence that says when the duty arises. */
  condition: string;
  /** None where the law says only "without undue delay" or the like. */
  period?: Period;
  /** "72 hours", "1 month from the report before it" or "without undue delay". */
  timing: string;
  /** None without a period, or while the moment that starts it is unknown. */
  due?: Date;
  /** `due` supposes that the report before this one is sent at its last moment. */
  provisional: boolean;
  /** The period ends on a day off, so `due` is on the next working day. */
  moved: boolean;
  extension?: { period: Period; timing: string; condition: string; due?: Date };
  /** No official text was at hand to check the period against. */
  unconfirmed: boolean;
}

function wordPeriod({ amount, unit }: Period, language: Language): string {
  if (unit === 'workingDay') return translator(language, 'deadlines')('workingDays', { count: amount });
  return new Intl.NumberFormat(language, { style: 'unit', unit, unitDisplay: 'long' }).format(amount);
}

function wordTiming({ period, pace, follows, startsAt }: DeadlineRule, language: Language): string {
  const t = translator(language, 'deadlines');
  if (!period) return t(`paces.${pace}`);
  const start = follows ? 'previous' : startsAt;
  return start ? t(`starts.${start}`, { period: wordPeriod(period, language) }) : wordPeriod(period, language);
}

function inZone(date: Date | undefined, zone = 'UTC'): DateTime | undefined {
  const time = date && DateTime.fromJSDate(date, { zone });
  if (time && !time.isValid) throw new RangeError(`A deadline cannot be counted: ${time.invalidReason}.`);
  return time;
}

function startOf({ follows, startsAt }: DeadlineRule, query: DeadlineQuery, earlier: Deadline[]): DateTime | undefined {
  const { from, sent, milestones, timeZone } = query;
  if (follows) return inZone(sent?.[follows] ?? earlier.find(({ id }) => id === follows)?.due, timeZone);
  if (startsAt === 'yearEnd') return inZone(from, timeZone)?.endOf('year');
  return inZone(startsAt ? milestones?.[startsAt] : from, timeZone);
}

function applyRule(rule: DeadlineRule, query: DeadlineQuery, earlier: Deadline[]): Deadline {
  const { id, clause, ref, source, period, sooner, extension, follows, unconfirmed } = rule;
  const { language = 'en', holidays = [] } = query;
  const t = translator(language, 'deadlines');
  const start = startOf(rule, query, earlier);
  const endAfter = (length?: Period, from = start) => from && length && endOfPeriod(from, length, holidays);
  const dueAt = (end?: DateTime) => (end && rule.endsOnWorkingDay ? firstWorkingDayFrom(end, holidays) : end);

  const secondStart = sooner && inZone(query.milestones?.[sooner.startsAt], query.timeZone);
  const ends = [endAfter(period), secondStart && endAfter(sooner.period, secondStart)];
  const end = DateTime.min(...ends.filter((time) => time !== undefined));
  const due = dueAt(end);
  return {
    id,
    framework: frameworkOfKey(clause),
    clause,
    ref,
    source,
    duty: t(`duties.${rule.duty}`),
    recipient: t(`recipients.${rule.recipient}`),
    condition: t(`conditions.${rule.condition}`),
    period,
    timing: wordTiming(rule, language),
    due: due?.toJSDate(),
    provisional: Boolean(due && follows && !query.sent?.[follows]),
    moved: due?.toMillis() !== end?.toMillis(),
    extension: extension &&
      period && {
        period: extension.period,
        timing: wordPeriod(extension.period, language),
        condition: t(`conditions.${extension.condition}`),
        // Counted whole from the start: three months from 31 January end on 30 April, not on the 28th.
        due: dueAt(endAfter({ unit: period.unit, amount: period.amount + extension.period.amount }))?.toJSDate(),
      },
    unconfirmed,
  };
}

/** What an event obliges an organisation to do, in the order of `frameworks`. Throws on an invalid date or time zone. */
export function deadlinesFor(query: DeadlineQuery): Deadline[] {
  const { event, frameworks, role = 'both' } = query;
  const day = inZone(query.from, query.timeZone)?.toISODate();
  const rules = loadDeadlineRules().filter(
    (rule) =>
      rule.events.includes(event) &&
      (role === 'both' || (rule.role ?? role) === role) &&
      !(day && rule.since && day < rule.since),
  );
  const deadlines: Deadline[] = [];
  for (const framework of new Set(frameworks)) {
    for (const rule of rules) {
      if (frameworkOfKey(rule.clause) === framework) deadlines.push(applyRule(rule, query, deadlines));
    }
  }
  return deadlines;
}
