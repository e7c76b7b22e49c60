import { useMutation } from '@tanstack/react-query';
import type { KeyboardEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type Questionnaire,
  type QuestionnaireRow,
  ROW_ANSWERS,
  type RowChange,
} from '../../../../contract/documents/questionnaires.js';
import { MAX_NOTE_CHARACTERS } from '../../../../contract/work/tasks.js';
import { api } from '../../../lib/api.js';
import { describeError } from '../../../lib/describe-error.js';
import { useFormat } from '../../../lib/use-format.js';
import { useKeptState } from '../../../lib/use-kept-state.js';
import { Alert } from '../../../ui/alert.js';
import { Button } from '../../../ui/button.js';
import { Card } from '../../../ui/card.js';
import { Directed } from '../../../ui/directed.js';
import { ChangedMeanwhile } from '../../../ui/forms/changed-meanwhile.js';
import { Field } from '../../../ui/forms/field.js';
import { Input } from '../../../ui/forms/input.js';
import { Select } from '../../../ui/forms/select.js';
import { Textarea } from '../../../ui/forms/textarea.js';
import { approve, pathOf, refresh, showRow } from '../queries.js';
import { RowEvidence } from './row-evidence.js';

export const PANEL_ID = 'row-panel';
export const REPLY_ID = 'row-reply';
export const APPROVE_ID = 'row-approve';
/** No person's id, and no value of a list, is a line break. */
const NONE = '\n';

interface Props {
  form: Questionnaire;
  row: QuestionnaireRow;
  onApproved(): void;
  onLeave(): void;
}

export function RowPanel({ form, row, onApproved, onLeave }: Props): ReactNode {
  const { t } = useTranslation('questionnaires');
  const format = useFormat();
  // Its `revision` is the one that the person began from, so that a colleague's change since then is noticed.
  const [edit, setEdit] = useKeptState<RowChange | null>(`row.${row.key}`, null);
  const change = (fields: Partial<RowChange>): void => setEdit({ revision: row.revision, ...edit, ...fields });
  const { draft, options, approval } = row;
  const text = edit?.text ?? draft?.text ?? '';
  const isOvertaken = edit !== null && edit.revision !== row.revision;

  const save = useMutation({
    async mutationFn(thenApprove: boolean) {
      const body = edit && { ...edit, comment: edit.comment?.trim() || undefined };
      const saved = body ? await api.patch(`${pathOf(form.id)}/rows/${row.key}`, body) : row;
      setEdit(null);
      showRow(form.id, saved);
      if (!thenApprove) return refresh();
      if ((await approve(form.id, [saved])) > 0) onApproved();
    },
    onError: refresh,
  });
  const value = edit?.option === undefined ? row.value : edit.option;
  const answer = edit?.answer ?? draft?.answer;
  const hasAnswer = Boolean(text.trim() || (options ? value : !draft?.isOpen && answer !== 'unstated'));
  const mayApprove =
    Boolean(draft) &&
    hasAnswer &&
    !isOvertaken &&
    (!approval || Boolean(row.stale) || edit !== null) &&
    !save.isPending;
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && !event.defaultPrevented) onLeave();
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey) && mayApprove) save.mutate(true);
  }
  const people = form.people.map(({ id, name }) => ({ value: id, label: name ?? t('formerMember') }));

  return (
    <Card
      id={PANEL_ID}
      role="region"
      aria-label={t('details')}
      className="scroll-mt-16 space-y-4 pb-0 **:scroll-mb-20"
      onKeyDown={onKeyDown}
    >
      <h2 className="font-semibold wrap-anywhere">
        <Directed as="p">{row.question}</Directed>
      </h2>
      {row.existing && (
        <Directed
          as="p"
          className="text-sm"
        >{`${t('kept', { value: row.existing.value })} ${row.existing.text}`}</Directed>
      )}
      <RowEvidence row={row} />
      {draft && (options || !draft.isOpen) && (
        <Field label={t('answer')} hint={options && !value && draft.answer !== 'unstated' ? t('noOption') : undefined}>
          {options ? (
            <Select
              value={value ?? NONE}
              options={[
                { value: NONE, label: t('leaveEmpty') },
                ...options.map((option) => ({ value: option, label: option })),
              ]}
              onValueChange={(option) =>
                change(option === NONE ? { option: null, answer: 'unstated' } : { option, answer: undefined })
              }
            />
          ) : (
            <Select
              value={answer}
              options={ROW_ANSWERS.map((each) => ({ value: each, label: t(`answers.${each}`) }))}
              onValueChange={(chosen) => change({ answer: chosen })}
            />
          )}
        </Field>
      )}
      {draft && (
        <Field label={t('reply')} hint={t(options && !row.textCell ? 'replyStays' : 'replyHint')}>
          <Textarea
            data-field={REPLY_ID}
            maxLength={MAX_NOTE_CHARACTERS}
            value={text}
            onChange={({ target }) => change({ text: target.value })}
          />
        </Field>
      )}
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <Field label={t('assignee')}>
          <Select
            value={(edit?.assigneeId === undefined ? row.assignee?.id : edit.assigneeId) ?? NONE}
            options={[{ value: NONE, label: t('nobody') }, ...people]}
            onValueChange={(id) => change({ assigneeId: id === NONE ? null : id })}
          />
        </Field>
        <Field label={t('comment')}>
          <Input
            dir="auto"
            maxLength={MAX_NOTE_CHARACTERS}
            value={edit?.comment ?? ''}
            onChange={({ target }) => change({ comment: target.value })}
          />
        </Field>
      </div>
      {row.comments.map(({ by, at, text: words }) => (
        <div key={at} className="text-sm">
          <p className="text-xs text-muted-foreground">
            <Directed>{by.name ?? t('formerMember')}</Directed> · {format.dateTime(at)}
          </p>
          <Directed as="p" className="wrap-anywhere">
            {words}
          </Directed>
        </div>
      ))}
      {isOvertaken && (
        <ChangedMeanwhile
          values={[
            [t('answer'), row.value],
            [t('reply'), draft?.text],
            [t('assignee'), row.assignee?.name],
          ]}
          onDiscard={() => setEdit(null)}
          onKeep={() => change({ revision: row.revision })}
        />
      )}
      {save.error && !isOvertaken && <Alert tone="danger">{describeError(save.error)}</Alert>}
      <div className="sticky bottom-0 -mx-5 flex flex-wrap items-center gap-2 rounded-b-xl border-t bg-card px-5 py-3">
        {draft && (
          <Button id={APPROVE_ID} disabled={!mayApprove} onClick={() => save.mutate(true)}>
            {t('approve')}
          </Button>
        )}
        <Button variant="outline" disabled={!edit || isOvertaken || save.isPending} onClick={() => save.mutate(false)}>
          {t('save')}
        </Button>
        {approval && (
          <p className="text-xs text-muted-foreground">
            {t('approvedBy', { name: approval.by.name ?? t('formerMember'), date: format.date(approval.at) })}
          </p>
        )}
      </div>
    </Card>
  );
}
