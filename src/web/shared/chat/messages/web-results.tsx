import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { WebResult } from '../../../../contract/chat/answer.js';
import { Directed } from '../../../ui/directed.js';

export function WebResults({ results }: { results: WebResult[] }): ReactNode {
  const { t } = useTranslation('chat');
  return (
    <div className="space-y-2">
      <h2 className="text-xs font-medium text-muted-foreground">{t('web.title')}</h2>
      <ul className="divide-y rounded-xl border bg-card">
        {results.map(({ url, title, snippet }) => (
          <Directed as="li" key={url} className="space-y-0.5 px-4 py-3 wrap-anywhere">
            <a href={url} target="_blank" rel="noreferrer" className="link font-medium">
              {title}
            </a>
            <p className="text-xs text-muted-foreground">{url.split('/')[2]}</p>
            <p className="text-muted-foreground">{snippet}</p>
          </Directed>
        ))}
      </ul>
    </div>
  );
}
