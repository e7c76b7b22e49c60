import { PencilLine, Stamp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Approval } from '../../../contract/work/approvals.js';
import { useFormat } from '../../lib/use-format.js';
import { Badge } from '../../ui/badge.js';
import { isolate } from './isolate.js';
import { useNameOf } from './people.js';

export function ApprovalBadge({ approval }: { approval?: Approval }): ReactNode {
  const { t } = useTranslation('assessments');
  return (
    <Badge tone={approval ? 'success' : 'neutral'}>
      {approval ? <Stamp /> : <PencilLine />}
      {t(approval ? 'approval.approved' : 'approval.draft')}
    </Badge>
  );
}

/** Who approved it and when, in a line. */
export function ApprovedBy({ approval: { by, at } }: { approval: Approval }): ReactNode {
  const { t } = useTranslation('assessments');
  return t('approval.by', { name: isolate(useNameOf()(by)), date: useFormat().date(at) });
}
