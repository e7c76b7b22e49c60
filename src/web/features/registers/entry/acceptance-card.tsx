import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_TEXT_CHARACTERS } from '../../../../contract/registers/input.js';
import type { EntryDetail } from '../../../../contract/registers/replies.js';
import { api } from '../../../lib/api.js';
import { useFormat } from '../../../lib/use-format.js';
import { isolate } from '../../../shared/work/isolate.js';
import { useNameOf } from '../../../shared/work/people.js';
import { refresh, showTheirs } from '../../../shared/work/queries.js';
import { Alert } from '../../../ui/alert.js';
import { Card, CardHeader } from '../../../ui/card.js';
import { Directed } from '../../../ui/directed.js';
import { ActionForm, type FormValues } from '../../../ui/forms/action-form.js';
import { Field } from '../../../ui/forms/field.js';
import { Textarea } from '../../../ui/forms/textarea.js';
import { ScoreBadge } from '../badges.js';
import { useTerms } from '../use-terms.js';

export function AcceptanceCard({
  entry,
  needs,
  isEdited,
}: {
  entry: EntryDetail;
  needs: readonly string[];
  isEdited: boolean;
}): ReactNode {
  const { t } = useTranslation('registers');
  const { label } = useTerms();
  const format = useFormat();
  const nameOf = useNameOf();
  const { acceptance, scores, values, revision, canAccept, owner } = entry;
  const lacking = needs.filter((name) => values[name] === undefined).map(label);
  const accept = ({ reason = '' }: FormValues) =>
    api.post(`/api/registers/risks/${entry.id}/accept`, { reason, revision }).then(refresh, showTheirs);
  function standing(): ReactNode {
    if (acceptance)
      return (
        <Alert
          tone="success"
          title={t('accept.by', { name: isolate(nameOf(acceptance.by)), date: format.date(acceptance.at) })}
        >
          <Directed className="whitespace-pre-line">{acceptance.reason}</Directed>
        </Alert>
      );
    if (lacking.length > 0) return <p>{t('entry.missing', { fields: format.list(lacking) })}</p>;
    if (!canAccept) return <p>{t('accept.ownerOnly', { name: isolate(nameOf(owner)) })}</p>;
    return (
      <ActionForm submitLabel={t('accept.action')} action={accept} draftKey={`accept.${entry.id}`} disabled={isEdited}>
        <Field label={t('accept.reason')} hint={isEdited && t('entry.saveFirst')}>
          <Textarea name="reason" required className="min-h-16" maxLength={MAX_TEXT_CHARACTERS} />
        </Field>
      </ActionForm>
    );
  }
  return (
    <Card className="space-y-3 max-sm:p-4">
      <CardHeader title={label('acceptance')} description={t('accept.lapses')} />
      {Object.entries(scores).map(([name, score]) => (
        <p key={name} className="flex items-center justify-between gap-2">
          {label(name)}
          <ScoreBadge score={score} />
        </p>
      ))}
      {standing()}
    </Card>
  );
}
