import { CalendarX, Pencil, Stamp, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Assessment, partOf } from '../../../../contract/compliance/assessments.js';
import type { OperatingRecord } from '../../../../contract/compliance/records.js';
import { api } from '../../../lib/api.js';
import { useFormat } from '../../../lib/use-format.js';
import { EditForm } from '../../../shared/work/edit-form.js';
import { useNameOf } from '../../../shared/work/people.js';
import { refresh } from '../../../shared/work/queries.js';
import { useEdit } from '../../../shared/work/use-edit.js';
import { Badge } from '../../../ui/badge.js';
import { Directed } from '../../../ui/directed.js';
import { IconButton } from '../../../ui/icon-button.js';
import { Confirm } from '../../../ui/overlays/confirm.js';
import { Dialog } from '../../../ui/overlays/dialog.js';
import { Checksum, FileLink } from '../file-link.js';
import { assessmentUrl } from '../queries.js';
import { ExpiryField } from './expiry-field.js';
import { type Served, ServedClauses } from './served-clauses.js';

interface RecordProps {
  assessment: Assessment;
  record: OperatingRecord;
  url: `/api/assessments/${string}/records/${string}`;
}

const without = (some: Served[], others: Served[]): string[] =>
  some.map(({ key }) => key).filter((key) => !others.some((other) => other.key === key));

function ChangeRecord({ assessment, record, url }: RecordProps): ReactNode {
  const { t } = useTranslation(['statement', 'assessments']);
  const [open, setOpen] = useState(false);
  const edit = useEdit<{ before: Served[]; serves: Served[]; expiresOn: string }>(`record.${record.id}`, null);
  // Only the difference is sent, so that a clause which a colleague adds meanwhile stays.
  const { before = record.serves, serves = before, expiresOn } = edit.changes;
  const save = () => api.patch(url, { add: without(serves, before), remove: without(before, serves), expiresOn });
  return (
    <Dialog
      title={t('records.change')}
      description={<Directed>{record.fileName}</Directed>}
      open={open}
      onOpenChange={setOpen}
      trigger={
        <IconButton size="icon-sm" label={t('records.change')}>
          <Pencil />
        </IconButton>
      }
    >
      <EditForm
        edit={edit}
        submitLabel={t('assessments:save')}
        save={save}
        onSaved={() => setOpen(false)}
        disabled={serves.length === 0}
      >
        <ExpiryField
          date={record.date}
          value={expiresOn ?? record.expiresOn}
          onChange={(day) => edit.change({ expiresOn: day })}
        />
        <ServedClauses
          label={t('records.serves')}
          assessmentId={assessment.id}
          chosen={serves}
          offered={before}
          onChange={(chosen) => edit.change({ before, serves: chosen })}
        />
      </EditForm>
    </Dialog>
  );
}

function RecordItem(props: RecordProps): ReactNode {
  const { t } = useTranslation(['assessments', 'statement', 'common']);
  const format = useFormat();
  const nameOf = useNameOf();
  const { record, url } = props;
  const { fileName, sha256, bytes, date, expiresOn, expired, note, serves, source, by } = record;
  const served = (
    <>
      {t('statement:records.serves')}: <Directed>{serves.map(({ label }) => label).join(', ')}</Directed>
    </>
  );
  return (
    <li className="flex items-start gap-1 px-4 py-3">
      <div className="min-w-0 grow space-y-1">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <FileLink
            name={fileName}
            url={`${url}/file`}
            isWithheld={props.assessment.withheld.includes(partOf(record))}
          />
          {source && (
            <Badge tone="accent">
              <Stamp />
              {t(source === 'minutes' ? 'statement:records.minutes' : 'statement:records.register')}
            </Badge>
          )}
          {expired && (
            <Badge tone="danger">
              <CalendarX />
              {t('statement:records.expired')}
            </Badge>
          )}
        </div>
        {note && (
          <p className="wrap-anywhere">
            <Directed>{note}</Directed>
          </p>
        )}
        <p className="text-xs text-muted-foreground">
          {t('records.dated', { date: format.day(date) })} · {t('statement:records.expiresOn')} {format.day(expiresOn)}{' '}
          · <Directed>{nameOf(by)}</Directed> · <Directed>{format.bytes(bytes)}</Directed>
        </p>
        <p className="text-xs text-muted-foreground">{served}</p>
        <Checksum sha256={sha256} />
      </div>
      {record.canChange && <ChangeRecord {...props} />}
      {record.canRemove && (
        <Confirm
          title={t('records.deleteTitle')}
          description={
            <>
              <Directed>{fileName}</Directed>
              <span className="block">{served}</span>
            </>
          }
          confirmLabel={t('common:delete')}
          onConfirm={() => api.delete(url).then(refresh)}
          trigger={
            <IconButton size="icon-sm" label={t('records.delete')}>
              <Trash2 />
            </IconButton>
          }
        />
      )}
    </li>
  );
}

export function RecordList({ assessment, records }: { assessment: Assessment; records: OperatingRecord[] }): ReactNode {
  return (
    <ul className="divide-y rounded-lg border">
      {records.map((record) => (
        <RecordItem
          key={record.id}
          assessment={assessment}
          record={record}
          url={`${assessmentUrl(assessment.id)}/records/${record.id}`}
        />
      ))}
    </ul>
  );
}
