import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LogoMark } from '../../ui/logo.js';

interface WelcomeProps {
  name: string;
  lead: string;
  avatar?: ReactNode;
  /** Shown before the examples. */
  work?: ReactNode;
  examples: { topic: string; question: string }[];
  onAsk(question: string): void;
  children?: ReactNode;
}

export function Welcome({ name, lead, avatar, work, examples, onAsk, children }: WelcomeProps): ReactNode {
  const { t } = useTranslation('chat');
  return (
    <div className="my-auto space-y-6 sm:space-y-8">
      <div className="flex flex-col items-center text-center">
        {avatar ?? <LogoMark className="size-11" />}
        <h2 className="mt-4 text-2xl font-semibold tracking-tight">{t('welcome.greeting', { name })}</h2>
        <p className="mt-2 max-w-md text-[0.9375rem] text-muted-foreground">{lead}</p>
      </div>
      {work}
      <ul className="grid gap-2.5 sm:grid-cols-2">
        {examples.map(({ topic, question }) => (
          <li key={question}>
            <button
              type="button"
              onClick={() => onAsk(question)}
              className="flex size-full flex-col gap-1 rounded-xl border bg-card px-4 py-3 text-start shadow-card transition-colors hover:border-accent"
            >
              <span aria-hidden className="text-xs font-medium text-accent">
                {topic}
              </span>
              {question}
            </button>
          </li>
        ))}
      </ul>
      {children}
    </div>
  );
}
