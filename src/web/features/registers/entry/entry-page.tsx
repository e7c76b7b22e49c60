import { Link, Navigate, useNavigate, useParams } from '@tanstack/react-router';
import { ArrowLeft, Trash2 } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Register, RegisterName, Values } from '../../../../contract/registers/declaration.js';
import type { EntryChange } from '../../../../contract/registers/input.js';
import { REGISTERS } from '../../../../contract/registers/registers.js';
import type { EntryDetail, EntryName, Registers } from '../../../../contract/registers/replies.js';
import { api } from '../../../lib/api.js';
import { toast } from '../../../lib/toast.js';
import { useFormat } from '../../../lib/use-format.js';
import { PortalPage } from '../../../shared/portal/portal-page.js';
import { UnsavedBadge } from '../../../shared/work/edit-form.js';
import { isolate } from '../../../shared/work/isolate.js';
import { LiveState } from '../../../shared/work/live-state.js';
import { NewTask } from '../../../shared/work/new-task.js';
import { usePolled } from '../../../shared/work/queries.js';
import { TaskList } from '../../../shared/work/task-list.js';
import { useEdit } from '../../../shared/work/use-edit.js';
import { Alert } from '../../../ui/alert.js';
import { Button } from '../../../ui/button.js';
import { Card, CardHeader } from '../../../ui/card.js';
import { IconButton } from '../../../ui/icon-button.js';
import { Confirm } from '../../../ui/overlays/confirm.js';
import { QueryState } from '../../../ui/states.js';
import { FlagBadges } from '../badges.js';
import { entryPath, entryUrl } from '../paths.js';
import { useTerms } from '../use-terms.js';
import { AcceptanceCard } from './acceptance-card.js';
import { AgreementCard } from './agreement-card.js';
import { DeadlinesCard } from './deadlines-card.js';
import { EntryForm } from './entry-form.js';
import { HistoryCard } from './history-card.js';

/** The route has checked the register's name. */
const useAddress = () => useParams({ strict: false }) as { register: RegisterName; id: string };

function BackButton({ name }: { name: RegisterName }): ReactNode {
  return (
    <Button asChild variant="outline">
      <Link to={`/portal/registers/${name}`} activeOptions={{ exact: true }}>
        <ArrowLeft className="rtl:-scale-x-100" />
        {useTerms().term(`registers.${name}.name`)}
      </Link>
    </Button>
  );
}

function Entry({
  register,
  entry,
  choices,
}: {
  register: Register;
  entry: EntryDetail;
  choices: Registers;
}): ReactNode {
  const { t } = useTranslation(['registers', 'assessments']);
  const { label } = useTerms();
  const format = useFormat();
  const edit = useEdit<EntryChange, number | undefined>(`entry.${entry.id}`, entry.revision);
  const { clock, acceptance } = register;
  return (
    <>
      <div className="-mt-3 flex flex-wrap gap-2 empty:hidden">
        <FlagBadges flags={entry.flags} />
      </div>
      {entry.missing.length > 0 && (
        <Alert tone="warning">{t('entry.missing', { fields: format.list(entry.missing.map(label)) })}</Alert>
      )}
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[minmax(0,3fr)_minmax(0,2fr)] xl:grid-rows-[auto_1fr]">
        {clock && (
          <div className="xl:col-start-2">
            <DeadlinesCard clock={clock} entry={entry} isEdited={edit.isStarted} />
          </div>
        )}
        <div className="space-y-4 xl:col-start-1 xl:row-span-2 xl:row-start-1">
          <EntryForm
            register={register}
            entry={entry}
            choices={choices}
            edit={edit}
            save={() => api.patch(entryUrl(entry), { ...edit.changes, revision: edit.seen })}
            onSaved={() => toast({ tone: 'success', title: t('saved') })}
          />
          {register.name === 'suppliers' && <AgreementCard entry={entry} />}
        </div>
        <div className="space-y-4 xl:col-start-2">
          {edit.isStarted && <UnsavedBadge edit={edit} />}
          {acceptance && <AcceptanceCard entry={entry} needs={acceptance.needs} isEdited={edit.isStarted} />}
          <Card className="max-sm:p-4">
            <CardHeader
              title={t('assessments:tasks.title')}
              actions={<NewTask subject={{ kind: 'register_entry', id: entry.id }} />}
            />
            {entry.tasks.length > 0 ? (
              <TaskList tasks={entry.tasks} canEdit />
            ) : (
              <p className="text-muted-foreground">{t('assessments:tasks.empty')}</p>
            )}
          </Card>
          <HistoryCard register={register} entry={entry} />
        </div>
      </div>
    </>
  );
}

export function EntryPage(): ReactNode {
  const { register: name, id } = useAddress();
  const { t } = useTranslation(['registers', 'common']);
  const { term } = useTerms();
  const navigate = useNavigate();
  const url = entryUrl({ register: name, id });
  const query = usePolled(url);
  const choices = usePolled('/api/registers');
  const { title, reference = '', canDelete } = query.data ?? {};
  const kind = term(`registers.${name}.one`);
  const remove = canDelete && (
    <Confirm
      title={t('entry.deleteTitle')}
      description={t('entry.deleteHint')}
      confirmLabel={t('common:delete')}
      onConfirm={() => api.delete(url).then(() => navigate({ to: `/portal/registers/${name}` }))}
      trigger={
        <IconButton label={t('common:delete')}>
          <Trash2 />
        </IconButton>
      }
    />
  );
  return (
    <PortalPage
      title={title ? isolate(title) : kind}
      description={title && `${kind} ${isolate(reference)}`}
      actions={
        <>
          <BackButton name={name} />
          {remove}
        </>
      }
    >
      <LiveState query={query}>
        {(entry) => (
          <QueryState query={choices}>
            {(loaded) => <Entry key={entry.id} register={REGISTERS[name]} entry={entry} choices={loaded} />}
          </QueryState>
        )}
      </LiveState>
    </PortalPage>
  );
}

/** The clock's start is left for the person to give: a guess of "now" would put every deadline too late. */
function initialValues({ clock, fields }: Register, { usualValues }: Registers): Values {
  return {
    ...(clock && usualValues),
    ...(fields.timeZone && { timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone }),
  };
}

export function NewEntryPage(): ReactNode {
  const { register: name } = useAddress();
  const { t } = useTranslation('registers');
  const { term } = useTerms();
  const navigate = useNavigate();
  const register = REGISTERS[name];
  const edit = useEdit<EntryChange, number | undefined>(`entry.new.${name}`, undefined);
  const made = useRef<EntryName>(undefined);
  function form(choices: Registers): ReactNode {
    const initial = initialValues(register, choices);
    async function save(): Promise<void> {
      made.current = await api.post(`/api/registers/${name}`, {
        title: '',
        ...edit.changes,
        values: { ...initial, ...edit.changes.values },
      });
    }
    const open = () => made.current && navigate({ to: entryPath(made.current), replace: true });
    return (
      <div className="max-w-3xl">
        <EntryForm register={register} initial={initial} choices={choices} edit={edit} save={save} onSaved={open} />
      </div>
    );
  }
  return (
    <PortalPage title={t('add')} description={term(`registers.${name}.one`)} actions={<BackButton name={name} />}>
      <QueryState query={usePolled('/api/registers')}>{form}</QueryState>
    </PortalPage>
  );
}

/** Tasks and notifications know an entry by its id alone. */
export function FindEntryPage(): ReactNode {
  const query = usePolled(`/api/registers/entries/${encodeURIComponent(useAddress().id)}`);
  return <QueryState query={query}>{(entry) => <Navigate to={entryPath(entry)} replace />}</QueryState>;
}
