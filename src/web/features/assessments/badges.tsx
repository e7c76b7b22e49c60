import {
  BadgeCheck,
  Bot,
  CircleEllipsis,
  CircleMinus,
  FileText,
  Flag,
  TrendingDown,
  TrendingUp,
  UserCheck,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { AssessedClause } from '../../../contract/compliance/assessments.js';
import { showsOperation } from '../../../contract/compliance/records.js';
import { VerdictBadge } from '../../shared/review/badges.js';
import { Badge } from '../../ui/badge.js';

const QUIET = 'bg-transparent font-normal';

export function StatusBadge({ status, count }: { status: AssessedClause['status']; count?: string }): ReactNode {
  const { t } = useTranslation('assessments');
  if (status !== 'not_applicable' && status !== 'unconfirmed') return <VerdictBadge verdict={status} count={count} />;
  return (
    <Badge>
      {status === 'unconfirmed' ? <CircleEllipsis /> : <CircleMinus />}
      {t(status === 'unconfirmed' ? status : 'notApplicable')}
      {count && <span className="font-semibold tabular-nums">{count}</span>}
    </Badge>
  );
}

/** Whose verdict the status is. */
export function JudgeBadge({ byPerson }: { byPerson: boolean }): ReactNode {
  const { t } = useTranslation('assessments');
  return (
    <Badge tone={byPerson ? 'accent' : 'neutral'} className={byPerson ? undefined : QUIET}>
      {byPerson ? <UserCheck /> : <Bot />}
      {t(byPerson ? 'judges.person' : 'judges.machine')}
    </Badge>
  );
}

export function FlagBadge({ count }: { count?: string }): ReactNode {
  return (
    <Badge tone="warning">
      <Flag />
      {useTranslation('assessments').t('judges.flagged')}
      {count && <span className="font-semibold tabular-nums">{count}</span>}
    </Badge>
  );
}

/** A document can only say that a control exists; it takes a record to show that it operates. */
export function EvidenceBadge({ clause: { records, status, quotes } }: { clause: AssessedClause }): ReactNode {
  const { t } = useTranslation('assessments');
  if (showsOperation({ records })) {
    return (
      <Badge tone="accent">
        <BadgeCheck />
        {t('evidence.operating')}
      </Badge>
    );
  }
  if ((status !== 'met' && status !== 'partial') || !quotes.some(({ stance }) => stance === 'affirms')) return null;
  return (
    <Badge className={QUIET}>
      <FileText />
      {t('evidence.documented')}
    </Badge>
  );
}

export function MoveBadge({ better, count }: { better: boolean; count?: string }): ReactNode {
  const { t } = useTranslation('assessments');
  const Icon = better ? TrendingUp : TrendingDown;
  return (
    <Badge tone={better ? 'success' : 'danger'}>
      <Icon className="rtl:-scale-x-100" />
      {t(better ? 'changes.better' : 'changes.worse')}
      {count && <span className="font-semibold tabular-nums">{count}</span>}
    </Badge>
  );
}
