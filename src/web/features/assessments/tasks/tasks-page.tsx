import { Link, useSearch } from '@tanstack/react-router';
import { ListTodo, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Task, Tasks } from '../../../../contract/work/tasks.js';
import { useKeptState } from '../../../lib/use-kept-state.js';
import { PortalPage } from '../../../shared/portal/portal-page.js';
import { usePortalUser } from '../../../shared/portal/use-portal-user.js';
import { LiveState } from '../../../shared/work/live-state.js';
import { NewTask } from '../../../shared/work/new-task.js';
import { useNameOf } from '../../../shared/work/people.js';
import { useTasks } from '../../../shared/work/queries.js';
import { TaskList } from '../../../shared/work/task-list.js';
import { Button } from '../../../ui/button.js';
import { SearchInput } from '../../../ui/forms/search-input.js';
import { Select } from '../../../ui/forms/select.js';
import { EmptyState } from '../../../ui/states.js';

const FILTERS = {
  all: () => true,
  unfinished: ({ status }) => status !== 'done',
  overdue: ({ overdue }) => overdue,
  done: ({ status }) => status === 'done',
} satisfies Record<string, (task: Task) => boolean>;
type Filter = keyof typeof FILTERS;

const ANYONE = '*';

function FilteredTasks({ tasks, people }: Tasks): ReactNode {
  const { t } = useTranslation(['assessments', 'review']);
  const nameOf = useNameOf();
  const { id: userId } = usePortalUser();
  const [search, setSearch] = useKeptState('tasks.search', '');
  const [filter, setFilter] = useKeptState<Filter>('tasks.filter', 'all');
  const [ownerId, setOwnerId] = useKeptState('tasks.owner', ANYONE);

  const words = search.trim().toLowerCase();
  const found = tasks.filter(
    ({ owner, title, note, subject, clause = '' }) =>
      (ownerId === ANYONE || owner.id === ownerId) &&
      `${title} ${note} ${subject?.name ?? ''} ${clause}`.toLowerCase().includes(words),
  );
  const shown = found.filter(FILTERS[filter]).sort((a, b) => Number(FILTERS.done(a)) - Number(FILTERS.done(b)));
  const statuses = (Object.keys(FILTERS) as Filter[]).map((value) => {
    const total = found.filter(FILTERS[value]).length;
    return { value, label: t('review:findings.option', { label: t(`tasks.filters.${value}`), total }) };
  });
  const owners = [
    { value: ANYONE, label: t('tasks.anyone') },
    { value: userId, label: t('tasks.mine') },
    ...people.filter(({ id }) => id !== userId).map((person) => ({ value: person.id, label: nameOf(person) })),
  ];
  return (
    <div className="space-y-3">
      <div className="grid grid-cols-2 gap-2 lg:grid-cols-[1fr_13rem_13rem]">
        <div className="max-lg:col-span-2">
          <SearchInput label={t('tasks.search')} value={search} onChange={({ target }) => setSearch(target.value)} />
        </div>
        <Select aria-label={t('status')} value={filter} onValueChange={setFilter} options={statuses} />
        <Select aria-label={t('owner')} value={ownerId} onValueChange={setOwnerId} options={owners} />
      </div>
      {shown.length > 0 ? (
        <TaskList tasks={shown} canEdit namesClause />
      ) : (
        <EmptyState icon={SearchX} title={t('noMatch')} />
      )}
    </div>
  );
}

/** The task that a notification leads to, whatever its status and the filters. */
function LinkedTask({ task }: { task: Task | undefined }): ReactNode {
  const { t } = useTranslation('assessments');
  return (
    <div className="space-y-3">
      {task ? <TaskList tasks={[task]} canEdit namesClause /> : <EmptyState icon={SearchX} title={t('tasks.gone')} />}
      <Button asChild variant="outline">
        <Link to="/portal/tasks">{t('tasks.filters.all')}</Link>
      </Button>
    </div>
  );
}

export function TasksPage(): ReactNode {
  const { t } = useTranslation('assessments');
  const { task: linkedId }: { task?: unknown } = useSearch({ strict: false });
  const toAssessments = (
    <Button asChild variant="outline">
      <Link to="/portal/assessments">{t('list.all')}</Link>
    </Button>
  );
  return (
    <PortalPage title={t('tasks.title')} description={t('tasks.description')} actions={<NewTask />}>
      <LiveState query={useTasks()}>
        {(reply) =>
          linkedId ? (
            <LinkedTask task={reply.tasks.find(({ id }) => id === linkedId)} />
          ) : reply.tasks.length > 0 ? (
            <FilteredTasks {...reply} />
          ) : (
            <EmptyState
              icon={ListTodo}
              title={t('tasks.empty')}
              description={t('tasks.emptyHint')}
              action={toAssessments}
            />
          )
        }
      </LiveState>
    </PortalPage>
  );
}
