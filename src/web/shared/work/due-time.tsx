import { Timer } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useLanguage } from '../../lib/i18n.js';
import { useFormat } from '../../lib/use-format.js';
import { Badge } from '../../ui/badge.js';
import { DueDay, OverdueBadge } from './due-day.js';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** It rounds down, so it never promises more time than there is. */
export function Countdown({ to }: { to: string }): ReactNode {
  const words = new Intl.RelativeTimeFormat(useLanguage());
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE / 4);
    return () => clearInterval(timer);
  }, []);
  const left = Date.parse(to) - now;
  if (left < 0) return <OverdueBadge />;
  const [unit, size] =
    left < 2 * HOUR
      ? (['minute', MINUTE] as const)
      : left < 4 * DAY
        ? (['hour', HOUR] as const)
        : (['day', DAY] as const);
  return (
    <Badge tone={left < 4 * DAY ? 'warning' : 'neutral'}>
      <Timer />
      {words.format(Math.floor(left / size), unit)}
    </Badge>
  );
}

/** A day as it is, and a moment in the reader's time with a countdown. */
export function DueTime({ at, isDay, overdue }: { at: string; isDay: boolean; overdue: boolean }): ReactNode {
  const format = useFormat();
  if (isDay) return <DueDay day={at.slice(0, 10)} overdue={overdue} />;
  return (
    <span className="inline-flex flex-wrap items-center gap-x-2 gap-y-0.5">
      <time dateTime={at} className="whitespace-nowrap">
        {format.dateTime(at)}
      </time>
      <Countdown to={at} />
    </span>
  );
}
