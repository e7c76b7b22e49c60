import { Link, useNavigate } from '@tanstack/react-router';
import { Ellipsis, RefreshCw, Trash2, UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Assessment } from '../../../contract/compliance/assessments.js';
import { api } from '../../lib/api.js';
import { useAction } from '../../lib/use-action.js';
import { usePortalUser } from '../../shared/portal/use-portal-user.js';
import { Button } from '../../ui/button.js';
import { Confirm } from '../../ui/overlays/confirm.js';
import { Dialog } from '../../ui/overlays/dialog.js';
import { DropdownMenu, DropdownMenuItem } from '../../ui/overlays/dropdown-menu.js';
import { PackDialog } from './pack-dialog.js';
import { assessmentUrl, showAssessment } from './queries.js';

function InviteAuditor(): ReactNode {
  const { t } = useTranslation('assessments');
  if (!usePortalUser().abilities.includes('member.manage')) return null;
  return (
    <Dialog
      title={t('auditor.invite')}
      description={t('auditor.how')}
      trigger={
        <Button variant="outline">
          <UserPlus />
          <span className="max-sm:sr-only">{t('auditor.invite')}</span>
        </Button>
      }
      footer={
        <Button asChild>
          <Link to="/portal/members">{t('auditor.openMembers')}</Link>
        </Button>
      }
    />
  );
}

function MoreMenu({ assessment: { id, running, framework, canDelete } }: { assessment: Assessment }): ReactNode {
  const { t } = useTranslation(['assessments', 'common']);
  const navigate = useNavigate();
  const [isDeleting, setIsDeleting] = useState(false);
  const url = assessmentUrl(id);
  const rerun = useAction(() => api.post(`${url}/run`).then(showAssessment));
  const trigger = (
    <Button variant="outline" size="icon" aria-label={t('more')}>
      <Ellipsis />
    </Button>
  );
  return (
    <>
      <DropdownMenu trigger={trigger}>
        <DropdownMenuItem disabled={running || rerun.isPending} onSelect={() => rerun.mutate()}>
          <RefreshCw />
          {t('run.again')}
        </DropdownMenuItem>
        {canDelete && (
          <DropdownMenuItem onSelect={() => setIsDeleting(true)}>
            <Trash2 />
            {t('remove.action')}
          </DropdownMenuItem>
        )}
      </DropdownMenu>
      <Confirm
        title={t('remove.title', { name: framework.name })}
        description={t('remove.warning')}
        confirmLabel={t('common:delete')}
        open={isDeleting}
        onOpenChange={setIsDeleting}
        onConfirm={() => api.delete(url).then(() => navigate({ to: '/portal/assessments', replace: true }))}
      />
    </>
  );
}

export function AssessmentActions({ assessment }: { assessment: Assessment }): ReactNode {
  return (
    <>
      <InviteAuditor />
      <PackDialog assessment={assessment} />
      {assessment.canEdit && <MoreMenu assessment={assessment} />}
    </>
  );
}
