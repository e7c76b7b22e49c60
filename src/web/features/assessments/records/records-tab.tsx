import { Link } from '@tanstack/react-router';
import { Paperclip } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Assessment } from '../../../../contract/compliance/assessments.js';
import { type RegisterApprovals, recordsOf } from '../../../../contract/compliance/records.js';
import { MAX_APPROVAL_NOTE_CHARACTERS } from '../../../../contract/work/approvals.js';
import { api } from '../../../lib/api.js';
import { useFormat } from '../../../lib/use-format.js';
import { isolate } from '../../../shared/work/isolate.js';
import { LiveState } from '../../../shared/work/live-state.js';
import { useNameOf } from '../../../shared/work/people.js';
import { refresh, usePolled } from '../../../shared/work/queries.js';
import { Badge } from '../../../ui/badge.js';
import { Button } from '../../../ui/button.js';
import { Card, CardHeader } from '../../../ui/card.js';
import { Field } from '../../../ui/forms/field.js';
import { FormDialog } from '../../../ui/forms/form-dialog.js';
import { Input } from '../../../ui/forms/input.js';
import { EmptyState } from '../../../ui/states.js';
import { RecordList } from './record-list.js';

const APPROVALS_URL = '/api/register-approvals';

interface RegisterRowProps {
  register: RegisterApprovals['registers'][number];
  clauses: string[];
  canApprove: boolean;
}

function RegisterRow({ register: { name, version, total, latest }, clauses, canApprove }: RegisterRowProps): ReactNode {
  const { t } = useTranslation(['statement', 'register-terms', 'assessments']);
  const format = useFormat();
  const nameOf = useNameOf();
  // The version on show when they chose to approve, though a poll may bring another.
  const [seen, setSeen] = useState(version);
  const isFresh = latest?.version === version && latest.at.slice(0, 10) === new Date().toISOString().slice(0, 10);
  const title = t(`register-terms:registers.${name}.name`);
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 border-t py-3 last:pb-0">
      <div className="min-w-0 grow basis-56 space-y-0.5">
        <p className="flex flex-wrap items-center gap-2">
          <Link to={`/portal/registers/${name}`} className="link font-medium">
            {title}
          </Link>
          {latest?.expired && <Badge tone="danger">{t('records.expired')}</Badge>}
          {latest && latest.version !== version && <Badge tone="warning">{t('registers.changed')}</Badge>}
        </p>
        <p className="text-xs text-muted-foreground">
          {t('registers.entries', { total })} · <bdi dir="ltr">{clauses.toSorted().join(', ')}</bdi> ·{' '}
          {latest
            ? t('registers.approved', { name: isolate(nameOf(latest.by)), date: format.date(latest.at) })
            : t('registers.never')}
        </p>
      </div>
      {canApprove && total > 0 && !isFresh && (
        <FormDialog
          title={t('registers.approveNamed', { name: title })}
          description={t('registers.approveHint')}
          submitLabel={t('registers.approve')}
          action={({ note }) => api.post(APPROVALS_URL, { register: name, version: seen, note }).then(refresh)}
          trigger={
            <Button
              variant="outline"
              size="sm"
              aria-label={t('registers.approveNamed', { name: title })}
              onClick={() => setSeen(version)}
            >
              {t('registers.approve')}
            </Button>
          }
        >
          <Field label={t('assessments:note')}>
            <Input name="note" dir="auto" maxLength={MAX_APPROVAL_NOTE_CHARACTERS} />
          </Field>
        </FormDialog>
      )}
    </li>
  );
}

function Registers({ framework }: { framework: string }): ReactNode {
  const { t } = useTranslation('statement');
  const prefix = `${framework}:`;
  return (
    <LiveState query={usePolled(APPROVALS_URL)}>
      {({ registers, canApprove }) => {
        const rows = registers.flatMap((register) => {
          const clauses = register.clauses.flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
          return clauses.length > 0 ? <RegisterRow key={register.name} {...{ register, clauses, canApprove }} /> : [];
        });
        return (
          rows.length > 0 && (
            <Card>
              <CardHeader title={t('registers.title')} description={t('registers.hint')} />
              <ul>{rows}</ul>
            </Card>
          )
        );
      }}
    </LiveState>
  );
}

export function RecordsTab({ assessment }: { assessment: Assessment }): ReactNode {
  const { t } = useTranslation(['statement', 'assessments']);
  const records = recordsOf(assessment.clauses).sort((a, b) => a.expiresOn.localeCompare(b.expiresOn));
  return (
    <div className="space-y-4">
      {assessment.canEdit && <Registers framework={assessment.framework.id} />}
      <Card>
        <CardHeader title={t('assessments:records.title')} />
        {records.length > 0 ? (
          <RecordList assessment={assessment} records={records} />
        ) : (
          <EmptyState
            icon={Paperclip}
            title={t('records.empty')}
            description={assessment.canEdit && t('records.emptyHint')}
          />
        )}
      </Card>
    </div>
  );
}
