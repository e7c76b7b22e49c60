import { type ChangeEvent, type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Person } from '../../../contract/documents/library.js';
import {
  MAX_NOTE_CHARACTERS,
  MAX_TITLE_CHARACTERS,
  REMINDER_DAYS,
  REPEATS,
  type Task,
  type TaskChange,
} from '../../../contract/work/tasks.js';
import { useFormat } from '../../lib/use-format.js';
import { Field } from '../../ui/forms/field.js';
import { Input } from '../../ui/forms/input.js';
import { Select } from '../../ui/forms/select.js';
import { Textarea } from '../../ui/forms/textarea.js';
import { Dialog } from '../../ui/overlays/dialog.js';
import { QueryState } from '../../ui/states.js';
import { DAY_LIMITS } from './days.js';
import { EditForm, type Theirs, UnsavedBadge } from './edit-form.js';
import { OwnerField, useNameOf } from './people.js';
import { useTasks } from './queries.js';
import { useEdit } from './use-edit.js';

type Shown = Pick<Task, 'title' | 'note' | 'owner' | 'dueDate' | 'remindDaysBefore'> &
  Partial<Pick<Task, 'status' | 'repeat' | 'revision' | 'changedBy'>>;

interface TaskFieldsProps {
  task: Shown;
  changes: TaskChange;
  onChange(changes: TaskChange): void;
}

function TaskFields({ task, changes, onChange }: TaskFieldsProps): ReactNode {
  const { t } = useTranslation('assessments');
  const values = { ...task, ...changes };
  const bind = (name: 'title' | 'note' | 'dueDate') => ({
    value: values[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => onChange({ [name]: target.value }),
  });
  const fields = ({ people }: { people: Person[] }) => (
    <>
      <Field label={t('tasks.name')}>
        <Input dir="auto" required maxLength={MAX_TITLE_CHARACTERS} {...bind('title')} />
      </Field>
      <div className="grid gap-4 sm:grid-cols-2">
        <OwnerField
          people={people}
          current={task.owner}
          chosenId={changes.ownerId}
          onChoose={(ownerId) => onChange({ ownerId })}
        />
        <Field label={t('tasks.due')}>
          <Input type="date" required {...DAY_LIMITS} {...bind('dueDate')} />
        </Field>
      </div>
      <Field label={t('tasks.repeat')} hint={t('tasks.repeatHint')}>
        <Select
          value={values.repeat ?? 'never'}
          onValueChange={(repeat) => onChange({ repeat: repeat === 'never' ? null : repeat })}
          options={(['never', ...REPEATS] as const).map((value) => ({ value, label: t(`tasks.repeats.${value}`) }))}
        />
      </Field>
      <Field label={t('tasks.remind')} hint={t('tasks.remindHint')}>
        <Input
          type="number"
          min={0}
          max={REMINDER_DAYS.max}
          value={values.remindDaysBefore ?? ''}
          onChange={({ target }) => onChange({ remindDaysBefore: target.value ? Number(target.value) : null })}
        />
      </Field>
      <Field label={t('note')}>
        <Textarea maxLength={MAX_NOTE_CHARACTERS} {...bind('note')} />
      </Field>
    </>
  );
  return <QueryState query={useTasks()}>{fields}</QueryState>;
}

function useTheirs({
  title,
  note,
  owner,
  dueDate,
  remindDaysBefore,
  status = 'open',
  repeat,
  changedBy,
}: Shown): Theirs {
  const { t } = useTranslation('assessments');
  const format = useFormat();
  const nameOf = useNameOf();
  return {
    by: changedBy,
    values: [
      [t('tasks.name'), title],
      [t('status'), t(`tasks.statuses.${status}`)],
      [t('owner'), nameOf(owner)],
      [t('tasks.due'), format.day(dueDate)],
      [t('tasks.reminder'), remindDaysBefore !== null && format.number(remindDaysBefore)],
      [t('tasks.repeat'), t(`tasks.repeats.${repeat ?? 'never'}`)],
      [t('note'), note],
    ],
  };
}

interface TaskDialogProps {
  /** Tells this form's unsaved edit from those of others. */
  editKey: string;
  task: Shown;
  title: string;
  trigger: ReactElement;
  submitLabel: string;
  onSave(change: TaskChange): Promise<unknown>;
}

export function TaskDialog({ editKey, task, title, trigger, submitLabel, onSave }: TaskDialogProps): ReactNode {
  const [open, setOpen] = useState(false);
  const edit = useEdit<TaskChange, number | undefined>(`task.${editKey}`, task.revision);
  return (
    <span className="flex items-center gap-1.5">
      <UnsavedBadge edit={edit} />
      <Dialog title={title} trigger={trigger} open={open} onOpenChange={setOpen}>
        <EditForm
          edit={edit}
          theirs={useTheirs(task)}
          submitLabel={submitLabel}
          save={() => onSave({ ...edit.changes, revision: edit.seen })}
          onSaved={() => setOpen(false)}
        >
          <TaskFields task={task} changes={edit.changes} onChange={edit.change} />
        </EditForm>
      </Dialog>
    </span>
  );
}
