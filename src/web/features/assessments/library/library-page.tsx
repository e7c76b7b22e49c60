import { Link, useNavigate, useSearch } from '@tanstack/react-router';
import { FilePlus, FolderOpen, Gauge, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Library, LibraryDocument } from '../../../../contract/documents/library.js';
import { useKeptState } from '../../../lib/use-kept-state.js';
import { PortalPage } from '../../../shared/portal/portal-page.js';
import { LiveState } from '../../../shared/work/live-state.js';
import { Button } from '../../../ui/button.js';
import { SearchInput } from '../../../ui/forms/search-input.js';
import { Select } from '../../../ui/forms/select.js';
import { EmptyState } from '../../../ui/states.js';
import { isProcessing, useLibrary } from '../queries.js';
import { RunProgress } from '../run-progress.js';
import { DocumentSheet } from './document-sheet.js';
import { DocumentTable } from './document-table.js';
import { UploadCard } from './upload-card.js';

const FILTERS = {
  all: () => true,
  overdue: ({ overdue }) => overdue,
  draft: ({ versions, currentVersionId }) => versions.some(({ id, approval }) => id === currentVersionId && !approval),
  unacknowledged: ({ versions }) => {
    const { done = 0, total = 0 } = versions.find(({ approval }) => approval)?.acknowledged ?? {};
    return done < total;
  },
  failed: ({ versions }) => versions[0]?.status === 'failed',
} satisfies Record<string, (document: LibraryDocument) => boolean>;
type Filter = keyof typeof FILTERS;

function Documents({ documents, people }: Library): ReactNode {
  const { t } = useTranslation(['assessments', 'review', 'policies']);
  const [search, setSearch] = useKeptState('library.search', '');
  const [filter, setFilter] = useKeptState<Filter>('library.filter', 'all');
  const navigate = useNavigate();
  const { document: openId }: { document?: unknown } = useSearch({ strict: false });
  const setOpenId = (document?: string) =>
    navigate({ to: '/portal/library', search: { document }, replace: true, resetScroll: false });
  if (documents.length === 0) {
    return <EmptyState icon={FolderOpen} title={t('library.empty')} description={t('library.emptyHint')} />;
  }

  const words = search.trim().toLowerCase();
  const shown = documents
    .filter(FILTERS[filter])
    .filter(({ name, owner }) => `${name} ${owner.name ?? ''}`.toLowerCase().includes(words));
  const options = (Object.keys(FILTERS) as Filter[]).map((value) => {
    const total = documents.filter(FILTERS[value]).length;
    return { value, label: t('review:findings.option', { label: t(`library.filters.${value}`), total }) };
  });
  const progress = {
    done: documents.filter(({ versions }) => !versions.some(isProcessing)).length,
    total: documents.length,
  };
  const open = documents.find(({ id }) => id === openId);
  return (
    <div className="space-y-3">
      {progress.done < progress.total && <RunProgress progress={progress} label={t('library.processing', progress)} />}
      <div className="grid gap-2 sm:grid-cols-[1fr_15rem]">
        <SearchInput label={t('library.search')} value={search} onChange={({ target }) => setSearch(target.value)} />
        <Select aria-label={t('status')} value={filter} onValueChange={setFilter} options={options} />
      </div>
      {shown.length > 0 ? (
        <DocumentTable documents={shown} onOpen={setOpenId} />
      ) : (
        <EmptyState icon={SearchX} title={t('noMatch')} />
      )}
      {open && <DocumentSheet document={open} people={people} onClose={() => setOpenId(undefined)} />}
    </div>
  );
}

export function LibraryPage(): ReactNode {
  const { t } = useTranslation('assessments');
  const query = useLibrary();
  const assess = Boolean(query.data?.documents.length) && (
    <Button asChild variant="outline">
      <Link to="/portal/assessments">
        <Gauge />
        {t('library.assess')}
      </Link>
    </Button>
  );
  const actions = (
    <>
      <Button asChild variant="outline">
        <Link to="/portal/templates">
          <FilePlus />
          {t('library.fromTemplate')}
        </Link>
      </Button>
      {assess}
    </>
  );
  return (
    <PortalPage title={t('library.title')} description={t('library.description')} actions={actions}>
      <LiveState query={query}>
        {(library) => (
          <>
            <UploadCard people={library.people} />
            <Documents {...library} />
          </>
        )}
      </LiveState>
    </PortalPage>
  );
}
