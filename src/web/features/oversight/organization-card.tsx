import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GovernedOrganization } from '../../../contract/oversight/governance.js';
import { api } from '../../lib/api.js';
import { useFormat } from '../../lib/use-format.js';
import { MaskedText } from '../../shared/chat/messages/masked-text.js';
import { Badge } from '../../ui/badge.js';
import { Button } from '../../ui/button.js';
import { Card, CardHeader } from '../../ui/card.js';
import { Dialog } from '../../ui/overlays/dialog.js';
import { Progress } from '../../ui/progress.js';
import { NoteDialog } from './note-dialog.js';
import { Polled } from './polled.js';
import { Facts, PANEL, Section } from './section.js';

export const STATUS_TONES = { compliant: 'success', at_risk: 'warning', non_compliant: 'danger' } as const;

function Details({ id }: { id: string }): ReactNode {
  const { t } = useTranslation('oversight');
  const format = useFormat();
  const query = useQuery({
    queryKey: ['governance', 'organization', id],
    queryFn: () => api.get(`/api/expert/governance/organization/${id}`),
    staleTime: 0,
  });
  const figure = (value: number | null, options?: Intl.NumberFormatOptions) =>
    value === null ? '–' : format.number(value, options);
  return (
    <Polled query={query} failure={t('governance.detailsFailed')}>
      {(details) => (
        <div className="space-y-5">
          <Facts
            facts={[
              [t('governance.approved'), figure(details.approvedReviews)],
              [t('governance.rejected'), figure(details.rejectedReviews)],
              [t('governance.escalated'), figure(details.escalatedReviews)],
              [t('governance.meanTime'), figure(details.meanReviewMinutes, { style: 'unit', unit: 'minute' })],
              [t('governance.meanQuality'), figure(details.meanQualityScore)],
            ]}
          />
          <Section title={t('governance.notes')}>
            {details.notes.length === 0 && (
              <p>{t(details.expertAccess ? 'governance.noNotes' : 'governance.noAccess')}</p>
            )}
            {details.notes.map((written) => (
              <div key={written.id} className={PANEL}>
                <MaskedText text={written.note} />
                <p className="mt-1 text-xs text-muted-foreground">{format.dateTime(written.createdAt)}</p>
              </div>
            ))}
          </Section>
        </div>
      )}
    </Polled>
  );
}

export function OrganizationCard({ organization }: { organization: GovernedOrganization }): ReactNode {
  const { t } = useTranslation('oversight');
  const format = useFormat();
  const { complianceStatus: status, complianceScore: score, completedReviews, totalReviews } = organization;
  const name = <bdi className="wrap-anywhere">{organization.organizationName}</bdi>;
  const rate = totalReviews === 0 ? null : completedReviews / totalReviews;
  const details = (
    <Button variant="outline" size="sm">
      {t('governance.details')}
    </Button>
  );
  return (
    <Card className="space-y-4">
      <CardHeader
        title={name}
        actions={<Badge tone={STATUS_TONES[status]}>{t(`governance.statuses.${status}`)}</Badge>}
      />
      <div>
        <p className="text-3xl font-semibold tabular-nums">{score === null ? '–' : format.percent(score / 100)}</p>
        <p className="text-xs text-muted-foreground">
          {t('governance.score')} · {t('governance.scoreHint')}
        </p>
      </div>
      <Facts
        facts={[
          [t('governance.completed'), `${format.number(completedReviews)} / ${format.number(totalReviews)}`],
          [t('governance.pending'), format.number(organization.pendingReviews)],
          [t('overdue'), format.number(organization.overdueReviews)],
        ]}
      />
      <div className="space-y-1.5">
        <p className="flex justify-between text-xs text-muted-foreground">
          <span>{t('governance.rate')}</span>
          <span>{rate === null ? '–' : format.percent(rate)}</span>
        </p>
        <Progress value={(rate ?? 0) * 100} label={t('governance.rate')} tone={STATUS_TONES[status]} />
      </div>
      {!organization.expertAccess && <p className="text-xs text-muted-foreground">{t('governance.noAccess')}</p>}
      <div className="flex gap-2">
        <NoteDialog organization={organization} />
        <Dialog title={name} trigger={details}>
          <Details id={organization.organizationId} />
        </Dialog>
      </div>
    </Card>
  );
}
