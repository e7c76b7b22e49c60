import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { textDirection } from '../../../../contract/text-direction.js';
import { useFormat } from '../../../lib/use-format.js';
import { LogoMark } from '../../../ui/logo.js';

function Timestamp({ at }: { at: string | number }): ReactNode {
  const format = useFormat();
  const moment = new Date(at);
  const isToday = moment.toDateString() === new Date().toDateString();
  return (
    <time dateTime={moment.toISOString()} className="text-xs font-normal text-muted-foreground">
      {isToday ? format.time(moment) : format.dateTime(moment)}
    </time>
  );
}

export function UserMessage({ text, at }: { text: string; at: string | number }): ReactNode {
  const { t } = useTranslation('chat');
  return (
    <article data-turn aria-label={t('you')} className="flex scroll-mt-6 flex-col items-end gap-1">
      <p
        dir={textDirection(text)}
        className="max-w-[85%] rounded-2xl rounded-ee-md bg-muted px-4 py-2.5 text-[0.9375rem] wrap-anywhere whitespace-pre-wrap"
      >
        {text}
      </p>
      <Timestamp at={at} />
    </article>
  );
}

interface BotFrameProps {
  name: string;
  at?: string | number;
  /** A message that no question precedes, such as a review. */
  startsTurn?: boolean;
  children: ReactNode;
}

export function BotFrame({ name, at, startsTurn, children }: BotFrameProps): ReactNode {
  return (
    <article data-turn={startsTurn || undefined} aria-label={name} className="scroll-mt-6 space-y-2">
      <div className="flex items-center gap-2.5 font-semibold">
        <LogoMark className="size-6" />
        {name}
        {at && <Timestamp at={at} />}
      </div>
      <div className="space-y-4 sm:ps-8.5">{children}</div>
    </article>
  );
}
