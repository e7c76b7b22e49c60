import { Clock } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Priority } from '../../../contract/chat/answer.js';
import { Badge } from '../../ui/badge.js';
import type { Tone } from '../../ui/styles.js';
import type { QueuedAnswer } from './use-queue.js';

export const PRIORITY_TONES: Record<Priority, Tone> = {
  critical: 'danger',
  high: 'warning',
  medium: 'accent',
  low: 'neutral',
};

const isBreached = (item: QueuedAnswer): boolean => item.isExpertSlaBreached ?? item.isEnterpriseSlaBreached;

export function PriorityBadge({ priority }: { priority: Priority }): ReactNode {
  return <Badge tone={PRIORITY_TONES[priority]}>{useTranslation('oversight').t(`priorities.${priority}`)}</Badge>;
}

export function DeadlineBadge({ item }: { item: QueuedAnswer }): ReactNode {
  const { t } = useTranslation('oversight');
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 10_000);
    return () => clearInterval(timer);
  }, []);

  const tier = item.expertSlaDeadline ? 'expert' : 'enterprise';
  if (isBreached(item)) return <Badge tone="danger">{t(`queue.${tier}.breached`)}</Badge>;
  const left = Math.floor((Date.parse(item.expertSlaDeadline ?? item.enterpriseSlaDeadline) - now) / 60_000);
  if (left < 0) return <Badge tone="danger">{t('overdue')}</Badge>;
  const [hours, minutes] = [Math.floor(left / 60), left % 60];
  return (
    <Badge>
      <Clock className="size-3" />
      {hours > 0 ? t('queue.remainingHours', { hours, minutes }) : t('queue.remaining', { minutes })}
    </Badge>
  );
}

export function RiskBadges({ risks }: { risks: string[] }): ReactNode {
  const { t } = useTranslation('oversight');
  const { t: chat, i18n } = useTranslation('chat');
  // English shows the reason's own name, as the exported record does.
  const names: Record<string, string> = i18n.language === 'en' ? {} : chat('risk.reasons', { returnObjects: true });
  if (risks.length === 0) return <p className="text-muted-foreground">{t('item.everyAnswer')}</p>;
  return (
    <ul aria-label={t('item.risks')} className="flex flex-wrap gap-1.5">
      {risks.map((risk) => (
        <li key={risk}>
          <Badge tone="warning">{names[risk] ?? risk.replaceAll('_', ' ')}</Badge>
        </li>
      ))}
    </ul>
  );
}
