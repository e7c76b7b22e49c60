import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_TITLE_CHARACTERS, REMINDER_DAYS } from '../../../../contract/work/tasks.js';
import { api } from '../../../lib/api.js';
import { usePortalUser } from '../../../shared/portal/use-portal-user.js';
import { dayFromNow } from '../../../shared/work/days.js';
import { TaskDialog } from '../../../shared/work/task-dialog.js';
import { TaskList } from '../../../shared/work/task-list.js';
import { Button } from '../../../ui/button.js';
import { fallsShort } from '../matrix/filter-clauses.js';
import { type ClauseProps, ClauseSection } from './clause-section.js';

const USUAL_DAYS_TO_FINISH = 30;

export function ClauseTasks({ assessment: { id, canEdit }, clause }: ClauseProps): ReactNode {
  const { t } = useTranslation('assessments');
  const owner = usePortalUser();
  const usual = {
    title: clause.title.slice(0, MAX_TITLE_CHARACTERS),
    note: (fallsShort(clause) && clause.fix) || '',
    dueDate: dayFromNow(USUAL_DAYS_TO_FINISH),
    remindDaysBefore: REMINDER_DAYS.usual,
  };
  const add = canEdit && (
    <TaskDialog
      title={t('tasks.add')}
      editKey={`${id}.${clause.clause}`}
      task={{ ...usual, owner }}
      submitLabel={t('tasks.create')}
      onSave={(fields) => api.post('/api/tasks', { ...usual, ...fields, assessmentId: id, clause: clause.clause })}
      trigger={
        <Button variant="outline" size="sm">
          <Plus />
          {t('tasks.add')}
        </Button>
      }
    />
  );
  return (
    <ClauseSection title={t('tasks.title')} action={add}>
      {clause.tasks.length > 0 ? (
        <TaskList tasks={clause.tasks} canEdit={canEdit} />
      ) : (
        <p className="text-muted-foreground">{t('tasks.empty')}</p>
      )}
    </ClauseSection>
  );
}
