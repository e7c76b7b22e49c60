import { Download, Signature } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { countStatement, IMPLEMENTATIONS, type Statement } from '../../../../contract/compliance/statement.js';
import { MAX_APPROVAL_NOTE_CHARACTERS } from '../../../../contract/work/approvals.js';
import { api } from '../../../lib/api.js';
import { useFormat } from '../../../lib/use-format.js';
import { useDownload } from '../../../shared/use-download.js';
import { isolate } from '../../../shared/work/isolate.js';
import { useNameOf } from '../../../shared/work/people.js';
import { refresh } from '../../../shared/work/queries.js';
import { Badge } from '../../../ui/badge.js';
import { Button } from '../../../ui/button.js';
import { Card, CardHeader } from '../../../ui/card.js';
import { Directed } from '../../../ui/directed.js';
import { Field } from '../../../ui/forms/field.js';
import { FormDialog } from '../../../ui/forms/form-dialog.js';
import { Input } from '../../../ui/forms/input.js';
import { FileLink } from '../file-link.js';

/** The Statement's version, its counts and its signatures. */
export function SignCard({
  url,
  statement,
}: {
  url: `/api/assessments/${string}/statement`;
  statement: Statement;
}): ReactNode {
  const { t } = useTranslation(['statement', 'assessments']);
  const format = useFormat();
  const nameOf = useNameOf();
  const file = useDownload(t('assessments:downloadFailed'));
  const { rows, version, isSigned, digest, signatures, canSign, canEdit } = statement;
  // What was on show when they chose to sign, though a poll may bring a change.
  const [seen, setSeen] = useState(digest);
  const counts = countStatement(rows);
  const figures = [
    [t('applicable'), counts.applicable],
    [t('assessments:notApplicable'), counts.excluded],
    ...IMPLEMENTATIONS.map((status) => [t(`implementations.${status}`), counts[status]] as const),
  ] as const;
  const next =
    counts.incomplete > 0 ? t('sign.incomplete', { total: counts.incomplete }) : t(canSign ? 'sign.ready' : 'sign.who');
  const actions = (
    <>
      <Button variant="outline" size="sm" loading={file.isPending} onClick={() => file.mutate(`${url}/file`)}>
        {!file.isPending && <Download />}
        {t('pack.download')}
      </Button>
      {canSign && !isSigned && (
        <FormDialog
          title={t('sign.title', { version })}
          description={t('sign.hint')}
          submitLabel={t('sign.action')}
          action={({ note }) =>
            api
              .post(`${url}/sign`, { digest: seen, note })
              .finally(refresh)
              .then(() => undefined)
          }
          trigger={
            <Button size="sm" disabled={counts.incomplete > 0} onClick={() => setSeen(digest)}>
              <Signature />
              {t('sign.action')}
            </Button>
          }
        >
          <Field label={t('assessments:note')}>
            <Input name="note" dir="auto" maxLength={MAX_APPROVAL_NOTE_CHARACTERS} />
          </Field>
        </FormDialog>
      )}
    </>
  );
  return (
    <Card className="space-y-4">
      <CardHeader
        title={
          <span className="flex flex-wrap items-center gap-2">
            {t('title')}{' '}
            <Badge tone={isSigned ? 'success' : 'warning'}>
              {t(isSigned ? 'sign.signed' : 'sign.draft', { version })}
            </Badge>
          </span>
        }
        description={!isSigned && canEdit && next}
        actions={actions}
      />
      <dl className="grid grid-cols-2 gap-3 @md:grid-cols-3 @3xl:grid-cols-6">
        {figures.map(([label, total]) => (
          <div key={label}>
            <dt className="text-xs text-muted-foreground">{label}</dt>
            <dd className="text-xl font-semibold tabular-nums">{format.number(total)}</dd>
          </div>
        ))}
      </dl>
      {signatures.length > 0 && (
        <ul className="space-y-1 border-t pt-3">
          {signatures.toReversed().map(({ version: number, by, at, note }) => (
            <li key={number} className="flex flex-wrap items-center gap-x-3 wrap-anywhere">
              <FileLink name={t('assessments:version', { number })} url={`${url}/file?version=${number}`} />
              <span className="text-muted-foreground">
                {t('sign.by', { name: isolate(nameOf(by)), date: format.date(at) })}
              </span>
              <Directed>{note}</Directed>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
