import { Link } from '@tanstack/react-router';
import { Download, Plus, SearchX } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Register, RegisterName } from '../../../../contract/registers/declaration.js';
import { PAGE_SIZE } from '../../../../contract/registers/input.js';
import { REGISTERS } from '../../../../contract/registers/registers.js';
import type { EntryPage } from '../../../../contract/registers/replies.js';
import { REGISTER_ICONS } from '../../../shared/portal/menu.js';
import { PortalPage } from '../../../shared/portal/portal-page.js';
import { useDownload } from '../../../shared/use-download.js';
import { LiveState } from '../../../shared/work/live-state.js';
import { Button } from '../../../ui/button.js';
import { DropdownMenu, DropdownMenuItem } from '../../../ui/overlays/dropdown-menu.js';
import { EmptyState } from '../../../ui/states.js';
import { useEntries } from '../use-entries.js';
import { useTerms } from '../use-terms.js';
import { AuditDialog } from './audit-dialog.js';
import { EntryTable } from './entry-table.js';
import { FilterBar } from './filter-bar.js';
import { HeatMap } from './heat-map.js';
import { ImportDialog } from './import-dialog.js';
import { SelectionBar } from './selection-bar.js';
import { StarterDialog } from './starter-dialog.js';
import { type ListView, useView } from './use-view.js';

interface ListProps {
  register: Register;
  view: ListView;
}

function ExportMenu({ register: { name, reports = {} }, view }: ListProps): ReactNode {
  const { t } = useTranslation('registers');
  const { term } = useTerms();
  const download = useDownload(t('downloadFailed'));
  const save = (body: object) => () => download.mutate({ path: `/api/registers/${name}/export`, body });
  const trigger = (
    <Button variant="outline" loading={download.isPending}>
      <Download />
      {t('list.export')}
    </Button>
  );
  return (
    <DropdownMenu trigger={trigger}>
      <DropdownMenuItem onSelect={save(view.query)}>{t('list.exportView')}</DropdownMenuItem>
      {Object.keys(reports).map((report) => (
        <DropdownMenuItem key={report} onSelect={save({ report })}>
          {term(`reports.${report}`)}
        </DropdownMenuItem>
      ))}
    </DropdownMenu>
  );
}

function Pager({ view: { offset, change }, total }: { view: ListView; total: number }): ReactNode {
  const { t } = useTranslation('registers');
  const to = Math.min(offset + PAGE_SIZE, total);
  return (
    <div className="flex flex-wrap items-center gap-2">
      <p role="status" className="me-auto text-muted-foreground">
        {t('list.range', { from: offset + 1, to, total })}
      </p>
      {total > PAGE_SIZE && (
        <>
          <Button
            variant="outline"
            size="sm"
            disabled={offset === 0}
            onClick={() => change({ offset: Math.max(0, offset - PAGE_SIZE) })}
          >
            {t('list.previous')}
          </Button>
          <Button variant="outline" size="sm" disabled={to === total} onClick={() => change({ offset: to })}>
            {t('list.next')}
          </Button>
        </>
      )}
    </div>
  );
}

function List({ register, view, page }: ListProps & { page: EntryPage }): ReactNode {
  const { t } = useTranslation('registers');
  const { entries, total, counts, people } = page;
  const [ticked, setTicked] = useState<string[]>([]);
  // Only what can be seen is acted on.
  const selected = entries.flatMap(({ id }) => (ticked.includes(id) ? id : []));
  const isPastEnd = view.offset > 0 && view.offset >= total;
  useEffect(() => {
    if (isPastEnd) view.change({});
  });
  if (counts.all === 0)
    return (
      <EmptyState icon={REGISTER_ICONS[register.name]} title={t('list.empty')} description={t('list.emptyHint')} />
    );
  const showAll = (
    <Button variant="outline" onClick={() => view.change({ search: '', filters: {} })}>
      {t('list.clear')}
    </Button>
  );
  return (
    <div className="space-y-3">
      {register.products && (
        <div className="grid gap-3 lg:grid-cols-2">
          {Object.keys(register.products).map((product) => (
            <HeatMap key={product} product={product} counts={counts} view={view} />
          ))}
        </div>
      )}
      <FilterBar register={register} view={view} page={page} />
      {selected.length > 0 && (
        <SelectionBar register={register} ids={selected} people={people} onDone={() => setTicked([])} />
      )}
      {entries.length > 0 ? (
        <>
          <EntryTable register={register} entries={entries} selected={selected} onSelect={setTicked} />
          <Pager view={view} total={total} />
        </>
      ) : (
        <EmptyState icon={SearchX} title={t('list.noMatch')} action={showAll} />
      )}
    </div>
  );
}

export function RegisterPage({ name }: { name: RegisterName }): ReactNode {
  const { t } = useTranslation('registers');
  const { term } = useTerms();
  const register = REGISTERS[name];
  const view = useView(name);
  const query = useEntries(name, view.query);
  const showAudit = (audit: string) =>
    view.change({ search: '', filters: { audit: `audit:${audit}` }, sort: 'oldest' });
  const actions = (
    <>
      {name === 'risks' && <StarterDialog />}
      {name === 'findings' && <AuditDialog onStarted={showAudit} />}
      <ImportDialog name={name} />
      <ExportMenu register={register} view={view} />
      <Button asChild>
        <Link to={`/portal/registers/${name}/new`}>
          <Plus />
          {t('add')}
        </Link>
      </Button>
    </>
  );
  return (
    <PortalPage title={term(`registers.${name}.name`)} description={t(`descriptions.${name}`)} actions={actions}>
      <LiveState query={query}>{(page) => <List register={register} view={view} page={page} />}</LiveState>
    </PortalPage>
  );
}
