import { useNavigate } from '@tanstack/react-router';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PILLARS, type Pillar } from '../../../contract/chat/managers.js';
import type { ManagerSummary } from '../../../contract/oversight/dashboard.js';
import { useFormat } from '../../lib/use-format.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import { ManagerAvatar } from '../../shared/portal/manager-avatar.js';
import { PortalPage } from '../../shared/portal/portal-page.js';
import { useManagers } from '../../shared/portal/use-managers.js';
import { Badge } from '../../ui/badge.js';
import { Button } from '../../ui/button.js';
import { Card } from '../../ui/card.js';
import { SearchInput } from '../../ui/forms/search-input.js';
import { Select } from '../../ui/forms/select.js';
import { EmptyState, QueryState } from '../../ui/states.js';

const SHOWN_TAGS = 2;

function ManagerCard({
  id,
  name,
  pillar,
  description,
  expertise,
  enabled,
  usageCount,
  lastUsed,
}: ManagerSummary): ReactNode {
  const { t } = useTranslation('workspace');
  const format = useFormat();
  const navigate = useNavigate();
  return (
    <Card className="flex h-full flex-col gap-3">
      <div className="flex items-center gap-3">
        <ManagerAvatar id={id} />
        <div className="min-w-0">
          <h2 id={`manager-${id}`} className="font-semibold">
            {name}
          </h2>
          <p className="text-xs text-muted-foreground">{t(`pillars.${pillar}`)}</p>
        </div>
      </div>
      <p className="grow text-muted-foreground">{description}</p>
      <div className="flex flex-wrap gap-1.5">
        {expertise.slice(0, SHOWN_TAGS).map((tag) => (
          <Badge key={tag}>{tag}</Badge>
        ))}
        {expertise.length > SHOWN_TAGS && (
          <Badge title={format.list(expertise.slice(SHOWN_TAGS))}>
            {t('managers.more', { total: expertise.length - SHOWN_TAGS })}
          </Badge>
        )}
      </div>
      <div className="flex items-center justify-between gap-3 border-t pt-3">
        <p className="text-xs text-muted-foreground">
          {t('queries', { count: usageCount })}
          <br />
          {!enabled
            ? t('managers.off')
            : lastUsed
              ? t('managers.lastUsed', { date: format.date(lastUsed) })
              : t('managers.neverUsed')}
        </p>
        <Button
          size="sm"
          variant="outline"
          aria-describedby={`manager-${id}`}
          disabled={!enabled}
          onClick={() => navigate({ to: '/portal/chat', search: { manager: id } })}
        >
          {t('managers.start')}
        </Button>
      </div>
    </Card>
  );
}

export function ManagersPage(): ReactNode {
  const { t } = useTranslation('workspace');
  const [search, setSearch] = useKeptState('managers.search', '');
  const [pillar, setPillar] = useKeptState<Pillar | 'all'>('managers.pillar', 'all');
  const matches = (manager: ManagerSummary): boolean =>
    (pillar === 'all' || manager.pillar === pillar) &&
    `${manager.name}\n${manager.description}`.toLowerCase().includes(search.trim().toLowerCase());

  return (
    <PortalPage title={t('managers.title')} description={t('managers.description')}>
      <div className="grid gap-2 sm:grid-cols-[1fr_16rem]">
        <SearchInput label={t('managers.search')} value={search} onChange={({ target }) => setSearch(target.value)} />
        <Select
          aria-label={t('managers.pillar')}
          value={pillar}
          onValueChange={setPillar}
          options={(['all', ...PILLARS] as const).map((value) => ({ value, label: t(`pillars.${value}`) }))}
        />
      </div>
      <QueryState query={useManagers()}>
        {(managers) =>
          managers.some(matches) ? (
            <ul className="grid grid-cols-1 gap-4 lg:grid-cols-2 xl:grid-cols-3">
              {managers.filter(matches).map((manager) => (
                <li key={manager.id}>
                  <ManagerCard {...manager} />
                </li>
              ))}
            </ul>
          ) : (
            <EmptyState icon={SearchX} title={t('managers.noMatch')} />
          )
        }
      </QueryState>
    </PortalPage>
  );
}
