import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../lib/i18n.js';
import { Badge } from '../../ui/badge.js';
import { Card, CardHeader } from '../../ui/card.js';
import { Directed } from '../../ui/directed.js';

/** A card of catalogue sentences, which exist in English only. It is left out when there are none. */
export function TextList({ title, items, isOwn }: { title: string; items: string[]; isOwn?: boolean }): ReactNode {
  const { t } = useTranslation('standards');
  const isForeign = useLanguage() !== 'en' && !isOwn;
  if (items.length === 0) return null;
  return (
    <Card>
      <CardHeader title={title} className="mb-2" actions={isForeign && <Badge>{t('inEnglish')}</Badge>} />
      <Directed
        as="ul"
        lang={isOwn ? undefined : 'en'}
        className="list-disc space-y-1.5 ps-5 leading-relaxed wrap-anywhere marker:text-muted-foreground"
      >
        {[...new Set(items)].map((item) => (
          <li key={item}>{item}</li>
        ))}
      </Directed>
    </Card>
  );
}
