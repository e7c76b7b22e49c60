import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Register } from '../../../../contract/registers/declaration.js';
import { type DeadlineMark, MAX_TEXT_CHARACTERS } from '../../../../contract/registers/input.js';
import type { EntryDetail, EntryDue } from '../../../../contract/registers/replies.js';
import { api } from '../../../lib/api.js';
import { useAction } from '../../../lib/use-action.js';
import { useFormat } from '../../../lib/use-format.js';
import { clausePath } from '../../../shared/site/clause-path.js';
import { Countdown } from '../../../shared/work/due-time.js';
import { refresh } from '../../../shared/work/queries.js';
import { Alert } from '../../../ui/alert.js';
import { Badge } from '../../../ui/badge.js';
import { Button } from '../../../ui/button.js';
import { Card, CardHeader } from '../../../ui/card.js';
import { Directed } from '../../../ui/directed.js';
import { Field } from '../../../ui/forms/field.js';
import { FormDialog } from '../../../ui/forms/form-dialog.js';
import { Input } from '../../../ui/forms/input.js';
import { Textarea } from '../../../ui/forms/textarea.js';
import { useTerms } from '../use-terms.js';
import { momentOf } from '../value-field.js';
import { NoticeDialog } from './notice-dialog.js';

interface DeadlineProps {
  entry: EntryDetail;
  due: EntryDue;
  /** A save would otherwise find the entry changed. */
  isEdited: boolean;
}

function Actions({ entry, due, isEdited }: DeadlineProps): ReactNode {
  const { t } = useTranslation('registers');
  const { term, label } = useTerms();
  const url = `/api/registers/${entry.register as 'incidents' | 'requests'}/${entry.id}` as const;
  const mark = (fields: Omit<DeadlineMark, 'deadline'>) =>
    api.post(`${url}/deadlines`, { deadline: due.id, ...fields }).then(refresh);
  const reopen = useAction(() => mark({ outcome: null }));
  const dialog = (outcome: 'met' | 'not_required', field: ReactNode) => (
    <FormDialog
      title={term(`outcomes.${outcome}`)}
      description={`${entry.reference} · ${due.label} · ${due.law?.label}`}
      submitLabel={t('save')}
      action={({ at, reason }) => mark({ outcome, at: momentOf(at), reason })}
      trigger={
        <Button variant="outline" size="sm" disabled={isEdited}>
          {term(`outcomes.${outcome}`)}
        </Button>
      }
    >
      {field}
    </FormDialog>
  );
  if (due.settled)
    return (
      due.settled.isMarked && (
        <Button
          variant="outline"
          size="sm"
          disabled={isEdited}
          loading={reopen.isPending}
          onClick={() => reopen.mutate()}
        >
          {t('deadlines.reopen')}
        </Button>
      )
    );
  return (
    <div className="flex flex-wrap gap-2">
      {entry.register === 'incidents' && <NoticeDialog url={`${url}/notice?deadline=${due.id}`} />}
      {dialog(
        'met',
        <Field label={label('happenedAt')} hint={t('history.nowHint')}>
          <Input name="at" type="datetime-local" />
        </Field>,
      )}
      {dialog(
        'not_required',
        <Field label={t('deadlines.reason')}>
          <Textarea name="reason" required maxLength={MAX_TEXT_CHARACTERS} />
        </Field>,
      )}
    </div>
  );
}

function Deadline(props: DeadlineProps): ReactNode {
  const { t } = useTranslation('registers');
  const { term } = useTerms();
  const format = useFormat();
  const { label, at, isDay, law, settled } = props.due;
  if (!law) return null;
  const isLate = settled?.outcome === 'met' && at !== null && (settled.at ?? '') > at;
  return (
    <li className="space-y-1.5 py-3">
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1 font-medium">
        <span className="me-auto">{label}</span>
        {settled && (
          <Badge tone={settled.outcome === 'met' ? 'success' : 'neutral'}>{term(`outcomes.${settled.outcome}`)}</Badge>
        )}
        {isLate && <Badge tone="danger">{t('deadlines.late')}</Badge>}
        {!settled && props.entry.isOpen && at && <Countdown to={at} />}
      </p>
      <p>
        {at && <time dateTime={at}>{isDay ? format.day(at.slice(0, 10)) : format.dateTime(at)} · </time>}
        {law.timing} ·{' '}
        <Link to={clausePath(law.framework, law.clause)} preload={false} className="link">
          <Directed>{law.label}</Directed>
        </Link>
      </p>
      <p className="text-xs text-muted-foreground">
        <Directed>{settled?.reason ?? law.detail}</Directed>
      </p>
      {props.entry.isOpen && <Actions {...props} />}
    </li>
  );
}

export function DeadlinesCard({
  clock,
  entry,
  isEdited,
}: Omit<DeadlineProps, 'due'> & { clock: NonNullable<Register['clock']> }): ReactNode {
  const { t } = useTranslation('registers');
  const { label } = useTerms();
  const format = useFormat();
  const dues = entry.dues.filter(({ law }) => law);
  const lacking = [clock.start, clock.events, 'frameworks'].filter((name) => !entry.values[name]).map(label);
  return (
    <Card className="max-sm:p-4">
      <CardHeader title={t('deadlines.title')} className="mb-2" />
      {lacking.length > 0 && <Alert tone="warning">{t('deadlines.needs', { fields: format.list(lacking) })}</Alert>}
      {lacking.length === 0 && dues.length === 0 && <Alert>{t('deadlines.none')}</Alert>}
      <ul className="divide-y">
        {dues.map((due) => (
          <Deadline key={due.id} entry={entry} due={due} isEdited={isEdited} />
        ))}
      </ul>
      {dues.length > 0 && (
        <p className="border-t pt-3 text-xs text-muted-foreground">
          {t(isEdited ? 'entry.saveFirst' : 'deadlines.hint')}
        </p>
      )}
    </Card>
  );
}
