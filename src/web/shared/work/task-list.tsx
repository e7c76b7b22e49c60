import { Link } from '@tanstack/react-router';
import { Circle, CircleCheck, CircleDot, Pencil, Repeat, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TASK_STATUSES, type Task, type TaskChange, type TaskStatus } from '../../../contract/work/tasks.js';
import { api } from '../../lib/api.js';
import { cn } from '../../lib/cn.js';
import { useAction } from '../../lib/use-action.js';
import { Directed } from '../../ui/directed.js';
import { Select } from '../../ui/forms/select.js';
import { IconButton } from '../../ui/icon-button.js';
import { Confirm } from '../../ui/overlays/confirm.js';
import { ClauseLink } from './clause-link.js';
import { DueDay } from './due-day.js';
import { isolate } from './isolate.js';
import { useNameOf } from './people.js';
import { refresh, showTheirs } from './queries.js';
import { TaskDialog } from './task-dialog.js';

const ICONS: Record<TaskStatus, ReactNode> = {
  open: <Circle className="text-muted-foreground" />,
  in_progress: <CircleDot className="text-accent" />,
  done: <CircleCheck className="text-success" />,
};

function StatusLabel({ status }: { status: TaskStatus }): ReactNode {
  return (
    <span className="flex items-center gap-2">
      {ICONS[status]}
      {useTranslation('assessments').t(`tasks.statuses.${status}`)}
    </span>
  );
}

function TaskControls({ task }: { task: Task }): ReactNode {
  const { t } = useTranslation(['assessments', 'common']);
  const { id, title } = task;
  const url = `/api/tasks/${id}` as const;
  const change = (fields: TaskChange) => api.patch(url, fields);
  const move = useAction((status: TaskStatus) => change({ status, revision: task.revision }).then(refresh, showTheirs));
  return (
    <div className="flex flex-wrap items-center gap-1">
      <Select
        aria-label={t('tasks.statusOf', { title })}
        className="me-1 h-8 w-40"
        value={move.isPending ? move.variables : task.status}
        onValueChange={(status) => move.mutate(status)}
        options={TASK_STATUSES.map((value) => ({ value, label: <StatusLabel status={value} /> }))}
      />
      <TaskDialog
        title={t('tasks.edit')}
        editKey={id}
        task={task}
        submitLabel={t('save')}
        onSave={change}
        trigger={
          <IconButton size="icon-sm" label={t('tasks.edit')}>
            <Pencil />
          </IconButton>
        }
      />
      <Confirm
        title={t('tasks.deleteTitle')}
        description={<Directed>{title}</Directed>}
        confirmLabel={t('common:delete')}
        onConfirm={() => api.delete(url).then(refresh)}
        trigger={
          <IconButton size="icon-sm" label={t('tasks.delete')}>
            <Trash2 />
          </IconButton>
        }
      />
    </div>
  );
}

interface TaskListProps {
  tasks: Task[];
  canEdit: boolean;
  /** Inside a clause there is no need to name it. */
  namesClause?: boolean;
}

export function TaskList({ tasks, canEdit, namesClause }: TaskListProps): ReactNode {
  const { t } = useTranslation('assessments');
  const nameOf = useNameOf();
  return (
    <ul className={cn('divide-y border bg-card', namesClause ? 'rounded-xl shadow-card' : 'rounded-lg')}>
      {tasks.map((task) => (
        <li key={task.id} className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3">
          <div className="min-w-0 grow basis-64 space-y-1 wrap-anywhere">
            <p className={cn('font-medium', task.status === 'done' && 'text-muted-foreground')}>
              <Directed>{task.title}</Directed>
            </p>
            {task.note && (
              <p className="whitespace-pre-line text-muted-foreground">
                <Directed>{task.note}</Directed>
              </p>
            )}
            <p className="flex flex-wrap items-center gap-x-3 gap-y-1 text-xs text-muted-foreground">
              {namesClause && task.assessmentId && task.clause && (
                <ClauseLink assessmentId={task.assessmentId} clause={task.clause} className="link">
                  <Directed>
                    {task.frameworkName} · {task.clause}
                  </Directed>
                </ClauseLink>
              )}
              {task.subject?.kind === 'questionnaire' && (
                <Link to={`/portal/questionnaires/${task.subject.id}`} search={{ row: task.clause }} className="link">
                  <Directed>{task.subject.name}</Directed>
                </Link>
              )}
              {namesClause && task.subject?.kind === 'register_entry' && (
                <Link to={`/portal/registers/entries/${task.subject.id}`} className="link">
                  <Directed>{task.subject.name}</Directed>
                </Link>
              )}
              {namesClause && task.subject?.kind === 'management_review' && (
                <Link to={`/portal/management-reviews/${task.subject.id}`} className="link">
                  {t('tasks.fromReview', { date: isolate(task.subject.name ?? '') })}
                </Link>
              )}
              {task.repeat && (
                <span className="flex items-center gap-1">
                  <Repeat className="size-3.5" />
                  {t(`tasks.repeats.${task.repeat}`)}
                </span>
              )}
              <Directed>{nameOf(task.owner)}</Directed>
              <span>
                {t('tasks.dueOn')} <DueDay day={task.dueDate} overdue={task.overdue} />
              </span>
            </p>
          </div>
          {canEdit ? <TaskControls task={task} /> : <StatusLabel status={task.status} />}
        </li>
      ))}
    </ul>
  );
}
