import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { QuestionnaireRow } from '../../../../contract/documents/questionnaires.js';
import { api } from '../../../lib/api.js';
import { toast } from '../../../lib/toast.js';
import { useAction } from '../../../lib/use-action.js';
import { Button } from '../../../ui/button.js';
import { Field } from '../../../ui/forms/field.js';
import { FormDialog } from '../../../ui/forms/form-dialog.js';
import { Input } from '../../../ui/forms/input.js';
import { approve, canApprove, pathOf, refresh } from '../queries.js';

const TASKS_PER_CALL = 100;

export function SelectionBar({
  id,
  rows,
  onDone,
}: {
  id: string;
  rows: QuestionnaireRow[];
  onDone(): void;
}): ReactNode {
  const { t } = useTranslation('questionnaires');
  const approvable = rows.filter(canApprove);
  const approveAll = useAction(async () => {
    toast({ tone: 'success', title: t('approvedCount', { total: await approve(id, approvable) }) });
    onDone();
  });
  async function makeTasks(dueDate = ''): Promise<undefined> {
    let total = 0;
    for (let at = 0; at < rows.length; at += TASKS_PER_CALL) {
      const keys = rows.slice(at, at + TASKS_PER_CALL).map(({ key }) => key);
      total += (await api.post(`${pathOf(id)}/tasks`, { keys, dueDate })).count;
    }
    toast({ tone: 'success', title: t('tasks.made', { total }) });
    await refresh();
    onDone();
  }
  return (
    <>
      <Button
        variant="outline"
        disabled={approvable.length === 0}
        loading={approveAll.isPending}
        onClick={() => approveAll.mutate()}
      >
        {t('approveSelected', { total: approvable.length })}
      </Button>
      <FormDialog
        title={t('tasks.make')}
        description={t('tasks.hint')}
        submitLabel={t('tasks.make')}
        action={({ dueDate }) => makeTasks(dueDate)}
        trigger={
          <Button variant="outline" disabled={rows.length === 0}>
            {t('tasks.make')}
          </Button>
        }
      >
        <Field label={t('tasks.due')}>
          <Input type="date" name="dueDate" required />
        </Field>
      </FormDialog>
    </>
  );
}
