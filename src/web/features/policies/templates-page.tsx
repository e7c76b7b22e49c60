import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TEMPLATE_GROUPS, type TemplateSummary, type Templates } from '../../../contract/documents/templates.js';
import { api } from '../../lib/api.js';
import { useLanguage } from '../../lib/i18n.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import { PortalPage } from '../../shared/portal/portal-page.js';
import { SearchInput } from '../../ui/forms/search-input.js';
import { EmptyState, QueryState } from '../../ui/states.js';

function TemplateGroups({ templates }: Templates): ReactNode {
  const { t } = useTranslation('policies');
  const [search, setSearch] = useKeptState('templates.search', '');
  const words = search.toLowerCase().match(/\S+/g) ?? [];
  const isFound = ({ title, summary, clauses }: TemplateSummary): boolean => {
    const text = [title, summary, ...Object.entries(clauses).flat(2)].join(' ').toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const shown = templates.filter(isFound);
  return (
    <>
      <SearchInput label={t('list.search')} value={search} onChange={({ target }) => setSearch(target.value)} />
      {shown.length === 0 && <EmptyState icon={SearchX} title={t('list.noMatch')} />}
      {TEMPLATE_GROUPS.filter((group) => shown.some((each) => each.group === group)).map((group) => (
        <section key={group} className="@container space-y-2">
          <h2 className="text-base font-semibold">{t(`list.groups.${group}`)}</h2>
          <ul className="grid gap-2 @xl:grid-cols-2 @4xl:grid-cols-3">
            {shown
              .filter((each) => each.group === group)
              .map(({ id, title, summary }) => (
                <li key={id} className="relative rounded-xl border bg-card px-4 py-3 shadow-card hover:bg-surface">
                  <Link
                    to={`/portal/templates/${id}`}
                    className="font-medium wrap-break-word after:absolute after:inset-0"
                  >
                    {title}
                  </Link>
                  <p className="mt-0.5 text-xs text-muted-foreground">{summary}</p>
                </li>
              ))}
          </ul>
        </section>
      ))}
    </>
  );
}

export function TemplatesPage(): ReactNode {
  const { t } = useTranslation('policies');
  const query = useQuery({
    queryKey: ['templates', useLanguage()],
    queryFn: () => api.get('/api/templates'),
  });
  return (
    <PortalPage title={t('list.title')} description={t('list.description')}>
      <QueryState query={query}>{(reply) => <TemplateGroups {...reply} />}</QueryState>
    </PortalPage>
  );
}
