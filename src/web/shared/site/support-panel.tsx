import { useMutation } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { textDirection } from '../../../contract/text-direction.js';
import { api } from '../../lib/api.js';
import { cn } from '../../lib/cn.js';
import { useLanguage } from '../../lib/i18n.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import { Button } from '../../ui/button.js';
import { LoadingState } from '../../ui/states.js';
import { Composer } from '../chat/composer.js';
import { useStatus } from '../use-status.js';
import { NEW_CHAT } from './home-search.js';

export function SupportPanel(): ReactNode {
  const { t } = useTranslation(['site', 'common', 'chat']);
  const language = useLanguage();
  const name = useStatus()?.assistantName ?? t('common:product');
  const [draft, setDraft] = useKeptState('support.draft', '');
  const [lines, setLines] = useState<{ id: number; text: string; own?: boolean }[]>([]);
  const add = (text: string, own = false) => setLines((before) => [...before, { id: before.length, text, own }]);
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (lines.length > 0) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines]);

  const ask = useMutation({
    mutationFn: (message: string) => api.post('/api/customer-support', { message, language }),
    onMutate: (message) => add(message, true),
    onSuccess: ({ response }) => add(response),
    onError: () => add(t('support.failed', { name })),
  });

  return (
    <section
      aria-labelledby="support-title"
      className="flex h-150 max-h-[calc(100dvh-6rem)] w-96 max-w-[calc(100vw-2rem)] animate-appear flex-col rounded-2xl border bg-card shadow-float"
    >
      <h2 id="support-title" className="border-b px-4 py-3 font-semibold">
        {t('common:site.support')}
      </h2>
      <div
        ref={log}
        role="log"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        aria-labelledby="support-title"
        className="flex grow flex-col gap-3 overflow-y-auto p-4"
      >
        {[{ id: -1, text: t('support.welcome'), own: false }, ...lines].map(({ id, text, own }) => (
          <p
            key={id}
            dir={textDirection(text)}
            className={cn(
              'max-w-[88%] rounded-xl px-3 py-2 wrap-anywhere whitespace-pre-line',
              own ? 'self-end bg-accent-soft' : 'self-start bg-muted',
            )}
          >
            {text}
          </p>
        ))}
        {ask.isPending && <LoadingState className="py-2" />}
      </div>
      <div className="space-y-2 border-t p-3">
        <Composer
          value={draft}
          onChange={setDraft}
          onSend={ask.mutate}
          busy={ask.isPending}
          placeholder={t('support.placeholder')}
        />
        <Button asChild variant={ask.data?.handOver ? 'primary' : 'ghost'} className="w-full">
          <Link to="/" search={{ chat: NEW_CHAT }}>
            {t('support.toChat', { name })}
          </Link>
        </Button>
      </div>
    </section>
  );
}
