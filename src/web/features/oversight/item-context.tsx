import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../../lib/use-format.js';
import { Markdown } from '../../shared/chat/messages/markdown.js';
import { MaskedText } from '../../shared/chat/messages/masked-text.js';
import { Sources } from '../../shared/chat/messages/sources.js';
import { Accordion, AccordionItem } from '../../ui/accordion.js';
import { Alert } from '../../ui/alert.js';
import { Badge } from '../../ui/badge.js';
import { Directed } from '../../ui/directed.js';
import { DeadlineBadge, PriorityBadge, RiskBadges } from './badges.js';
import { PANEL, Section } from './section.js';
import type { QueuedAnswer } from './use-queue.js';

export function EscalationNote({
  item: { escalationCause, enterpriseReviewNotes },
}: {
  item: QueuedAnswer;
}): ReactNode {
  const { t } = useTranslation('oversight');
  if (!escalationCause) return null;
  if (!enterpriseReviewNotes) return <p className="text-muted-foreground">{t(`item.causes.${escalationCause}`)}</p>;
  return (
    <div className={PANEL}>
      <p className="text-xs font-medium text-muted-foreground">{t('item.enterpriseNotes')}</p>
      <MaskedText text={enterpriseReviewNotes} />
    </div>
  );
}

/** What was asked, and why its answer was held. */
export function ItemContext({ item }: { item: QueuedAnswer }): ReactNode {
  const { t } = useTranslation('oversight');
  const format = useFormat();
  return (
    <>
      <div className="flex flex-wrap items-center gap-1.5">
        <PriorityBadge priority={item.priority} />
        <DeadlineBadge item={item} />
        <Badge>{t('queue.riskIndex', { percent: format.percent(item.riskIndex) })}</Badge>
      </div>
      <Section title={t('item.risks')}>
        <RiskBadges risks={item.detectedRisks} />
      </Section>
      <EscalationNote item={item} />
      {item.earlierTurns.length > 0 && (
        <Section title={t('item.earlier')}>
          <Accordion type="multiple">
            {item.earlierTurns.map(({ question, answer }, at) => (
              <AccordionItem
                key={at}
                value={String(at)}
                level={4}
                title={<Directed className="wrap-anywhere">{question}</Directed>}
              >
                <Markdown text={answer} />
              </AccordionItem>
            ))}
          </Accordion>
        </Section>
      )}
      <Section title={t('item.query')}>
        <div className={PANEL}>
          <MaskedText text={item.tokenizedQuery} />
        </div>
      </Section>
    </>
  );
}

export function ItemSources({ item: { citations, webResults } }: { item: QueuedAnswer }): ReactNode {
  const { t } = useTranslation('oversight');
  return (
    <>
      {citations.length > 0 ? <Sources citations={citations} /> : <Alert tone="warning">{t('item.noSources')}</Alert>}
      {webResults.length > 0 && (
        <Section title={t('item.webResults')}>
          {webResults.map(({ title, url, snippet }) => (
            <p key={url} dir="auto" className="wrap-anywhere">
              <a href={url} target="_blank" rel="noreferrer" className="link">
                {title}
              </a>{' '}
              {snippet}
            </p>
          ))}
        </Section>
      )}
    </>
  );
}
