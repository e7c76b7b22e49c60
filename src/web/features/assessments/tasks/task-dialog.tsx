import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Person } from '../../../../contract/library.js';
import {
  MAX_NOTE_CHARACTERS,
  MAX_TITLE_CHARACTERS,
  REMINDER_DAYS,
  type Task,
  type TaskChange,
} from '../../../../contract/tasks.js';
import { ActionForm, type FormValues } from '../../../ui/action-form.js';
import { Dialog } from '../../../ui/dialog.js';
import { Field } from '../../../ui/field.js';
import { Input } from '../../../ui/input.js';
import { QueryState } from '../../../ui/states.js';
import { Textarea } from '../../../ui/textarea.js';
import { DAY_LIMITS } from '../days.js';
import { OwnerField } from '../people.js';
import { refresh, useTasks } from '../queries.js';

interface TaskFormProps {
  initial: Pick<Task, 'title' | 'note' | 'owner' | 'dueDate' | 'remindDaysBefore'>;
  submitLabel: string;
  onSave(change: TaskChange): Promise<unknown>;
}

function TaskForm({ initial, submitLabel, onSave }: TaskFormProps): ReactNode {
  const { t } = useTranslation('assessments');
  const [ownerId, setOwnerId] = useState<string>();
  const save = ({ title, note, dueDate, remind }: FormValues) =>
    onSave({ title, note, dueDate, ownerId, remindDaysBefore: remind ? Number(remind) : null });
  const form = ({ people }: { people: Person[] }) => (
    <ActionForm submitLabel={submitLabel} action={save}>
      <Field label={t('tasks.name')}>
        <Input name="title" dir="auto" required maxLength={MAX_TITLE_CHARACTERS} defaultValue={initial.title} />
      </Field>
      <div className="grid gap-4 sm:grid-cols-2">
        <OwnerField people={people} current={initial.owner} chosenId={ownerId} onChoose={setOwnerId} />
        <Field label={t('tasks.due')}>
          <Input name="dueDate" type="date" required {...DAY_LIMITS} defaultValue={initial.dueDate} />
        </Field>
      </div>
      <Field label={t('tasks.remind')} hint={t('tasks.remindHint')}>
        <Input
          name="remind"
          type="number"
          min={0}
          max={REMINDER_DAYS.max}
          defaultValue={initial.remindDaysBefore ?? ''}
        />
      </Field>
      <Field label={t('note')}>
        <Textarea name="note" maxLength={MAX_NOTE_CHARACTERS} defaultValue={initial.note} />
      </Field>
    </ActionForm>
  );
  return <QueryState query={useTasks()}>{form}</QueryState>;
}

export function TaskDialog(props: TaskFormProps & { title: string; trigger: ReactElement }): ReactNode {
  const { title, trigger, onSave, ...form } = props;
  const [open, setOpen] = useState(false);
  const saveAndClose = async (change: TaskChange) => {
    await onSave(change);
    await refresh();
    setOpen(false);
  };
  return (
    <Dialog title={title} trigger={trigger} open={open} onOpenChange={setOpen}>
      <TaskForm {...form} onSave={saveAndClose} />
    </Dialog>
  );
}
