import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Subject } from '../../../contract/work/subject.js';
import { REMINDER_DAYS } from '../../../contract/work/tasks.js';
import { api } from '../../lib/api.js';
import { Button } from '../../ui/button.js';
import { usePortalUser } from '../portal/use-portal-user.js';
import { dayFromNow } from './days.js';
import { TaskDialog } from './task-dialog.js';

const USUAL_DAYS_TO_FINISH = 30;

/** Without a subject, the task stands alone. */
export function NewTask({ subject }: { subject?: Subject }): ReactNode {
  const { t } = useTranslation('assessments');
  const owner = usePortalUser();
  const usual = {
    title: '',
    note: '',
    dueDate: dayFromNow(USUAL_DAYS_TO_FINISH),
    remindDaysBefore: REMINDER_DAYS.usual,
  };
  return (
    <TaskDialog
      title={t('tasks.add')}
      editKey={`new.${subject?.id}`}
      task={{ ...usual, owner }}
      submitLabel={t('tasks.create')}
      onSave={(fields) => api.post('/api/tasks', { ...usual, ...fields, subject })}
      trigger={
        <Button variant={subject ? 'outline' : 'primary'} size={subject ? 'sm' : 'md'}>
          <Plus />
          {t('tasks.add')}
        </Button>
      }
    />
  );
}
