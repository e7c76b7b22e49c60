import { ar, type Chrono, de, en, es, fr, type ParsedResult, pt, zh } from 'chrono-node';
import { DateTime } from 'luxon';
import type { Language } from '../../../contract/languages.js';
import { hoursOf, readFigures } from '../../evidence/figures/read-figures.js';
import type { Span } from '../../text/span.js';

/**
 * We do not know the asker's time zone. So a `day` or a `clock` time is kept as if in UTC and shown without a zone, and an
 * `instant`, such as "two hours ago" or "14:00 CET", is shown with one.
 */
export interface StatedTime {
  time: DateTime;
  precision: 'day' | 'clock' | 'instant';
}

const LOCALES = { ar, de, en, es, fr, pt, zh };

/** The furthest that a clock anywhere is ahead of UTC. */
export const CLOCKS_AHEAD = { hours: 14 };
/** A date with no year is next year's only if it is this near. */
const NEAR_FUTURE = { days: 31 };
/** "Two months ago" is no date. */
const LONGEST_AGO = { days: 14 };

/** Forms that chrono lacks in Spanish, Portuguese and Chinese. */
const AGO = /(?<!\p{L})(?:hace|há) (\S+ \p{L}+)|([\d一二三四五六七八九十两]+ ?个?(?:小时|分钟|天))之?前/giu;
const REWRITES: Partial<Record<Language, [RegExp, string][]>> = {
  es: [
    [/(\d) de la (?:tarde|noche)/gi, '$1pm'],
    [/(\d) de la (?:mañana|madrugada)/gi, '$1am'],
  ],
  pt: [
    [/([àa]s \d\d?)h(\d\d)/gi, '$1:$2'],
    [/([àa]s \d\d?) ?h(?:oras)?(?!\p{L})/giu, '$1:00'],
    [/(\d) da (?:tarde|noite)/gi, '$1pm'],
    [/(\d) da (?:manhã|madrugada)/gi, '$1am'],
  ],
};
const CLAUSE_ID = /(?<![\d.])\d+\.\d+\.\d(?![\d])|(?<=\b(?:art(?:icle|ikel)?|section|clause)\.? ?)\d[\d.]*/gi;

function timeOf(
  { start, text, tags }: Pick<ParsedResult, 'start' | 'text'> & { tags: Set<string> },
  now: DateTime,
): StatedTime | undefined {
  const has = start.isCertain.bind(start);
  const parsed = DateTime.fromJSDate(start.date(), { zone: 'UTC' });
  if (tags.has('casualReference/now')) return undefined;
  if (tags.has('result/relativeDate') || (has('second') && !has('day') && !text.includes(':'))) {
    if (parsed >= now || parsed < now.minus(LONGEST_AGO) || (!has('hour') && readFigures(text).length === 0))
      return undefined;
    return has('hour') ? { time: parsed, precision: 'instant' } : { time: parsed.startOf('day'), precision: 'day' };
  }
  const isWeekday = has('weekday') && !has('day');
  // "So" and "ter" are short for a weekday, and far more often ordinary words.
  if (isWeekday && !/[\p{L}-]{5}|[^\t-~]/u.test(text)) return undefined;
  const isToday = !has('month') && !has('year') && (has('hour') || /^(?:this|ce|cet|esta) /i.test(text));
  if (!has('day') && !isWeekday && !isToday) return undefined;

  const zone = has('timezoneOffset') ? (start.get('timezoneOffset') ?? 0) : undefined;
  let time = has('hour') ? parsed.toUTC(zone) : parsed.startOf('day');
  if (isWeekday && time > now.plus(CLOCKS_AHEAD)) time = time.minus({ weeks: 1 });
  if (has('month') && !has('year') && time > now.plus(NEAR_FUTURE)) time = time.minus({ years: 1 });
  if (!has('hour')) return { time, precision: 'day' };
  return { time, precision: zone === undefined ? 'clock' : 'instant' };
}

function readWith(parser: Chrono, text: string, now: DateTime): StatedTime[] {
  const found = parser.parse(text, { instant: now.toJSDate(), timezone: 0 }).flatMap((result) => {
    const stated = timeOf({ start: result.start, text: result.text, tags: result.tags() }, now);
    return stated ? { ...stated, isDated: result.start.isCertain('day') || result.start.isCertain('weekday') } : [];
  });
  // "On Monday we saw it at 14:00" is one moment.
  const [days, hours] = [found.filter(({ isDated }) => isDated), found.filter(({ isDated }) => !isDated)];
  const [day, hour] = [days[0], hours[0]];
  if (found.length !== 2 || day?.precision !== 'day' || !hour) return found;
  return [{ ...hour, time: hour.time.set({ year: day.time.year, month: day.time.month, day: day.time.day }) }];
}

/** The moments that a text states, earliest first. In English, "03/04/2026" gives both of its readings. */
export function readTimes(text: string, language: Language, at: Date): StatedTime[] {
  const now = DateTime.fromJSDate(at, { zone: 'UTC' });
  const rewritten = (REWRITES[language] ?? []).reduce(
    (rest, [form, known]) => rest.replace(form, known),
    text.replace(CLAUSE_ID, '#'),
  );
  const ago = [...text.matchAll(AGO)].flatMap(([, latin, chinese]) => {
    const [figure] = readFigures((latin ?? chinese ?? '').replace(/^u[nm]a? /i, '1 '));
    return figure && hoursOf(figure) ? readWith(en.casual, `${figure.value} ${figure.unit}s ago`, now) : [];
  });
  const parsers = language === 'en' ? [en.GB, en.casual] : [LOCALES[language].casual];
  const found = [...ago, ...parsers.flatMap((parser) => readWith(parser, rewritten.replace(AGO, '#'), now))];
  const unique = new Map(found.map(({ time, precision }) => [time.toMillis(), { time, precision }]));
  return [...unique.values()].sort((a, b) => a.time.toMillis() - b.time.toMillis());
}

/** Where a text gives dates and times, so that they can be left out of what it means. */
export const findTimeSpans = (text: string, language: Language): Span[] =>
  LOCALES[language].casual.parse(text).map(({ index, text: found }) => ({ start: index, end: index + found.length }));
