import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../lib/api.js';
import { useLanguage } from '../../lib/i18n.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import { useSettled } from '../../lib/use-settled.js';
import { SiteLayout } from '../../shared/site/site-layout.js';
import { Badge } from '../../ui/badge.js';
import { Directed } from '../../ui/directed.js';
import { SearchInput } from '../../ui/forms/search-input.js';
import { PageHeader } from '../../ui/page-header.js';
import { EmptyState, QueryState } from '../../ui/states.js';
import { ClauseList } from './clause-list.js';
import { useLibrary } from './use-library.js';

function SearchResults({ text }: { text: string }): ReactNode {
  const { t } = useTranslation('standards');
  const language = useLanguage();
  const results = useQuery({
    queryKey: ['standards', 'search', text, language],
    queryFn: () => api.post('/api/standards/search', { text, language }),
    placeholderData: keepPreviousData,
  });
  return (
    <QueryState
      query={results}
      empty={<EmptyState icon={SearchX} title={t('noMatch')} description={t('noMatchHint')} />}
    >
      {(clauses) => <ClauseList clauses={clauses} />}
    </QueryState>
  );
}

function StandardCards(): ReactNode {
  const { t } = useTranslation('standards');
  return (
    <QueryState query={useLibrary('/api/standards')}>
      {(standards) => (
        <ul className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3">
          {standards.map(({ id, name, title, clauseCount, checkedAgainst }) => (
            <li key={id}>
              <Link
                to={`/standards/${id}`}
                className="flex h-full flex-col gap-1 rounded-xl border bg-card p-5 shadow-card hover:border-accent"
              >
                <Directed className="text-base font-semibold wrap-anywhere">{name}</Directed>
                <Directed as="span" className="grow text-muted-foreground">
                  {title !== name && title}
                </Directed>
                <span className="mt-3 flex flex-wrap gap-2">
                  <Badge>{t('entries', { count: clauseCount })}</Badge>
                  {checkedAgainst === 'own-text' && <Badge tone="accent">{t('yours')}</Badge>}
                </span>
              </Link>
            </li>
          ))}
        </ul>
      )}
    </QueryState>
  );
}

export function LibraryPage(): ReactNode {
  const { t } = useTranslation('standards');
  const [typed, setTyped] = useKeptState('standards.search', '');
  const sought = useSettled(typed);

  return (
    <SiteLayout>
      <div className="page-width py-10">
        <PageHeader title={t('title')} description={`${t('description')} ${t('modelWritten')}`} />
        <SearchInput
          label={t('search')}
          className="mb-6 max-w-xl"
          dir="auto"
          maxLength={200}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        {sought ? <SearchResults text={sought} /> : <StandardCards />}
      </div>
    </SiteLayout>
  );
}
