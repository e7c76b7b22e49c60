import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Register, Value } from '../../../../contract/registers/declaration.js';
import { MAX_TEXT_CHARACTERS } from '../../../../contract/registers/input.js';
import type { EntryDetail, EntryEvent } from '../../../../contract/registers/replies.js';
import { api } from '../../../lib/api.js';
import { useFormat } from '../../../lib/use-format.js';
import { useNameOf } from '../../../shared/work/people.js';
import { refresh } from '../../../shared/work/queries.js';
import { Card, CardHeader } from '../../../ui/card.js';
import { Directed } from '../../../ui/directed.js';
import { ActionForm, type FormValues } from '../../../ui/forms/action-form.js';
import { Field } from '../../../ui/forms/field.js';
import { Input } from '../../../ui/forms/input.js';
import { Textarea } from '../../../ui/forms/textarea.js';
import { entryUrl } from '../paths.js';
import { useTerms } from '../use-terms.js';
import { momentOf } from '../value-field.js';

interface HistoryProps {
  register: Register;
  entry: EntryDetail;
}

function Event({ register, entry, event }: HistoryProps & { event: EntryEvent }): ReactNode {
  const { t } = useTranslation('registers');
  const { term, label, value } = useTerms();
  const format = useFormat();
  const nameOf = useNameOf();
  const { kind, by, at, happenedAt, text, changes, deadline } = event;
  function write(field: string, given: Value | null): string {
    if (field === 'owner') return nameOf(entry.people.find(({ id }) => id === given) ?? { id: '', name: null });
    const isCounted = Array.isArray(given) && (field === 'documents' || field === 'entries');
    return value(register, field, isCounted ? given.length : given);
  }
  return (
    <li className="space-y-0.5 py-2.5 wrap-anywhere">
      <p className="font-medium">
        {deadline
          ? t('pair', { name: term(`outcomes.${deadline.outcome ?? 'reopened'}`), value: deadline.label })
          : term(`events.${kind}`)}
      </p>
      {text && (
        <Directed as="p" className="whitespace-pre-line">
          {text}
        </Directed>
      )}
      {changes?.map(({ field, from, to }) => (
        <p key={field}>
          <span className="text-muted-foreground">{t('pair', { name: label(field), value: '' })}</span>
          {write(field, from) && (
            <del className="me-1.5 text-muted-foreground">
              <Directed>{write(field, from)}</Directed>
            </del>
          )}
          <Directed>{write(field, to)}</Directed>
        </p>
      ))}
      <p className="text-xs text-muted-foreground">
        <Directed>{nameOf(by)}</Directed> · <time dateTime={happenedAt ?? at}>{format.dateTime(happenedAt ?? at)}</time>
        {happenedAt && ` · ${t('history.recorded', { time: format.dateTime(at) })}`}
      </p>
    </li>
  );
}

export function HistoryCard({ register, entry }: HistoryProps): ReactNode {
  const { t } = useTranslation('registers');
  const { term, label } = useTerms();
  const add = ({ text = '', happenedAt }: FormValues) =>
    api.post(`${entryUrl(entry)}/notes`, { text, happenedAt: momentOf(happenedAt) }).then(refresh);
  const events = entry.history.toSorted((a, b) => (b.happenedAt ?? b.at).localeCompare(a.happenedAt ?? a.at));
  return (
    <Card className="max-sm:p-4">
      <CardHeader title={register.hasTimeline ? term('timeline') : t('history.title')} />
      <ActionForm submitLabel={t('history.add')} action={add} draftKey={`note.${entry.id}`}>
        <Field label={t('history.note')} hint={t('history.noteHint')}>
          <Textarea name="text" required className="min-h-16" maxLength={MAX_TEXT_CHARACTERS} />
        </Field>
        {register.hasTimeline && (
          <Field label={label('happenedAt')} hint={t('history.nowHint')}>
            <Input name="happenedAt" type="datetime-local" />
          </Field>
        )}
      </ActionForm>
      <ol className="mt-4 divide-y border-t">
        {events.map((event) => (
          <Event key={event.id} register={register} entry={entry} event={event} />
        ))}
      </ol>
    </Card>
  );
}
