import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  OWN_ANSWER_LIMITS,
  type StoredOwnAnswer,
  type UnansweredQuestion,
} from '../../../contract/chat/own-answers.js';
import { api } from '../../lib/api.js';
import { toast } from '../../lib/toast.js';
import { EditForm, type Theirs, UnsavedBadge } from '../../shared/work/edit-form.js';
import { useEdit } from '../../shared/work/use-edit.js';
import { Field } from '../../ui/forms/field.js';
import { Textarea } from '../../ui/forms/textarea.js';
import { Dialog } from '../../ui/overlays/dialog.js';
import { ClausePicker } from './clause-picker.js';
import { useClauseLabel } from './use-standards.js';

interface Fields {
  /** One to a line. */
  wordings: string;
  answer: string;
  clauses: string[];
}

interface AnswerDialogProps {
  /** The answer to change. Left out, the dialog makes a new one. */
  stored?: StoredOwnAnswer;
  /** The question that a new answer starts from. */
  asked?: UnansweredQuestion;
  trigger: ReactElement;
}

export function AnswerDialog({ stored, asked, trigger }: AnswerDialogProps): ReactNode {
  const { t } = useTranslation('own-answers');
  const [open, setOpen] = useState(false);
  const labelOf = useClauseLabel();
  const edit = useEdit<Fields, number>(`own-answer.${stored?.id ?? asked?.id ?? 'new'}`, stored?.revision ?? 0);
  const before = {
    wordings: stored?.questions.join('\n') ?? asked?.question ?? '',
    answer: stored?.answer ?? '',
    clauses: stored?.clauses ?? [],
  };
  const { wordings, answer, clauses } = { ...before, ...edit.changes };
  const save = () => {
    const fields = { questions: wordings.split('\n').filter((line) => line.trim()), answer, clauses };
    return stored
      ? api.put(`/api/own-answers/${stored.id}`, { ...fields, revision: edit.seen })
      : api.post('/api/own-answers', { ...fields, unansweredId: asked?.id });
  };
  const values: Theirs['values'] = [
    [t('form.wordings'), before.wordings],
    [t('form.answer'), before.answer],
    [t('form.clauses'), before.clauses.map(labelOf).join(', ')],
  ];
  const onSaved = () => {
    setOpen(false);
    toast({ title: t('form.saved'), tone: 'success' });
  };
  return (
    <>
      <UnsavedBadge edit={edit} />
      <Dialog
        title={t(stored ? 'form.edit' : 'write')}
        description={t('form.description')}
        className="max-w-2xl"
        trigger={trigger}
        open={open}
        onOpenChange={setOpen}
      >
        <EditForm edit={edit} theirs={{ values }} submitLabel={t('form.save')} save={save} onSaved={onSaved}>
          <Field label={t('form.wordings')} hint={t('form.wordingsHint', { limit: OWN_ANSWER_LIMITS.wordings })}>
            <Textarea required value={wordings} onChange={({ target }) => edit.change({ wordings: target.value })} />
          </Field>
          <Field label={t('form.answer')} hint={t('form.answerHint', { limit: OWN_ANSWER_LIMITS.answerLength })}>
            <Textarea
              required
              rows={5}
              value={answer}
              onChange={({ target }) => edit.change({ answer: target.value })}
            />
          </Field>
          <ClausePicker clauses={clauses} onChange={(chosen) => edit.change({ clauses: chosen })} />
        </EditForm>
      </Dialog>
    </>
  );
}
