import { CalendarX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../../lib/use-format.js';
import { Badge } from '../../ui/badge.js';

export function OverdueBadge({ className }: { className?: string }): ReactNode {
  return (
    <Badge tone="danger" className={className}>
      <CalendarX />
      {useTranslation('assessments').t('overdue')}
    </Badge>
  );
}

export function DueDay({ day, overdue }: { day: string | null; overdue: boolean }): ReactNode {
  const { t } = useTranslation('assessments');
  const format = useFormat();
  if (!day) return <span className="text-muted-foreground">{t('notSet')}</span>;
  return (
    <span className="inline-flex flex-wrap items-center gap-x-2 gap-y-0.5">
      <time dateTime={day} className="whitespace-nowrap">
        {format.day(day)}
      </time>
      {overdue && <OverdueBadge />}
    </span>
  );
}
