import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Bookmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DecisionRecord } from '../../../contract/oversight/review-queue.js';
import { api } from '../../lib/api.js';
import { describeError } from '../../lib/describe-error.js';
import { toast } from '../../lib/toast.js';
import { useFormat } from '../../lib/use-format.js';
import { Markdown } from '../../shared/chat/messages/markdown.js';
import { MaskedText } from '../../shared/chat/messages/masked-text.js';
import { AccordionItem } from '../../ui/accordion.js';
import { Badge } from '../../ui/badge.js';
import { Button } from '../../ui/button.js';
import { Directed } from '../../ui/directed.js';
import { RiskBadges } from './badges.js';
import { ExportMenu } from './export-menu.js';
import { previewOf } from './queue-card.js';
import { Facts, PANEL, Section } from './section.js';

export const RECORDS_KEY = 'decision-records';

export function RecordItem({ record }: { record: DecisionRecord }): ReactNode {
  const { t } = useTranslation('oversight');
  const format = useFormat();
  const queryClient = useQueryClient();
  const { requestId, finalAnswer, proposedAnswer, saved, offeredUntil, reusable } = record;
  const toggleSaved = useMutation({
    mutationFn: (saved: boolean) => api.post('/api/enterprise/hitl/saved', { requestId, saved }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: [RECORDS_KEY] }),
    onError: (error) => toast({ title: t('records.saveFailed'), description: describeError(error), tone: 'danger' }),
  });
  const panel = (title: string, text: string | null, Text: typeof MaskedText) =>
    text && (
      <Section title={title}>
        <div className={PANEL}>
          <Text text={text} />
        </div>
      </Section>
    );

  const title = (
    <span className="block space-y-1.5 font-normal">
      <span className="flex flex-wrap items-center gap-1.5 text-xs text-muted-foreground">
        <Badge tone={finalAnswer ? 'success' : 'danger'}>{t(`records.decisions.${record.decision}`)}</Badge>
        {finalAnswer && finalAnswer !== proposedAnswer && <Badge>{t('records.edited')}</Badge>}
        {offeredUntil && <Badge tone="accent">{t('records.isSaved')}</Badge>}
        {saved && !offeredUntil && <Badge tone="warning">{t('records.resting')}</Badge>}
        {format.dateTime(record.decidedAt)}
      </span>
      <Directed className="block wrap-anywhere">{previewOf(record.question)}</Directed>
    </span>
  );
  return (
    <AccordionItem value={requestId} level={2} title={title}>
      <div className="space-y-4">
        <Facts
          facts={[
            [t('records.heldAt'), format.dateTime(record.heldAt)],
            [t('records.escalatedAt'), record.escalatedAt && format.dateTime(record.escalatedAt)],
            [t('records.decidedAt'), format.dateTime(record.decidedAt)],
            [t('records.offeredUntil'), offeredUntil && format.dateTime(offeredUntil)],
            [t('records.reviewer'), record.reviewer],
            [t('records.quality'), record.qualityScore && `${record.qualityScore}/10`],
            [t('records.sources'), format.list(record.sources)],
            [t('queue.request'), requestId],
          ]}
        />
        <RiskBadges risks={record.detectedRisks} />
        {panel(t('item.query'), record.question, MaskedText)}
        {finalAnswer !== proposedAnswer && panel(t('item.proposed'), proposedAnswer, Markdown)}
        {panel(t('records.final'), finalAnswer, Markdown)}
        {panel(t('item.enterpriseNotes'), record.escalationNotes, MaskedText)}
        {panel(t('records.reason'), record.reason, MaskedText)}
        {reusable && !offeredUntil && <p className="text-xs text-muted-foreground">{t('decide.saveHint')}</p>}
        <div className="flex flex-wrap gap-2">
          <ExportMenu requestId={requestId} />
          {reusable && !offeredUntil && (
            <Button variant="outline" loading={toggleSaved.isPending} onClick={() => toggleSaved.mutate(true)}>
              <Bookmark />
              {t('records.save')}
            </Button>
          )}
          {saved && (
            <Button variant="outline" disabled={toggleSaved.isPending} onClick={() => toggleSaved.mutate(false)}>
              {t('records.unsave')}
            </Button>
          )}
        </div>
      </div>
    </AccordionItem>
  );
}
