import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ManagerId } from '../../../contract/chat/managers.js';
import { REGISTERS } from '../../../contract/registers/registers.js';
import { usePortalUser } from '../../shared/portal/use-portal-user.js';
import { DueItems } from '../../shared/work/due-items.js';
import { LiveState } from '../../shared/work/live-state.js';
import { usePolled } from '../../shared/work/queries.js';
import { Badge } from '../../ui/badge.js';
import { Card } from '../../ui/card.js';

const SHOWN = 3;

function Work({ manager }: { manager: ManagerId }): ReactNode {
  const { t } = useTranslation(['workspace', 'portal']);
  const own = Object.values(REGISTERS).flatMap(({ name, managers }) => (managers.includes(manager) ? name : []));
  const counts = usePolled('/api/registers').data?.registers.filter(({ name }) => own.includes(name));
  const due = usePolled(`/api/due?limit=${SHOWN}${own.length > 0 ? `&sources=${own.join()}` : ''}`);
  return (
    <Card className="space-y-2 px-4 py-3">
      {own.length === 0 && (
        <Link to="/portal/dashboard" className="link block font-medium">
          {t('due.title')}
        </Link>
      )}
      {counts?.map(({ name, open, overdue }) => (
        <p key={name} className="flex flex-wrap items-center gap-2">
          <Link to={`/portal/registers/${name}`} className="link me-auto font-medium">
            {t(`portal:menu.${name}`)}
          </Link>
          <Badge>{t('due.counts', { open })}</Badge>
          {overdue > 0 && <Badge tone="danger">{t('due.late', { overdue })}</Badge>}
        </p>
      ))}
      <LiveState query={due}>
        {({ items }) =>
          items.length > 0 ? <DueItems items={items} /> : <p className="text-muted-foreground">{t('due.empty')}</p>
        }
      </LiveState>
    </Card>
  );
}

/** A manager's registers and what is due in them. One who keeps none shows all that is due. */
export function ManagerWork({ manager }: { manager: ManagerId }): ReactNode {
  return usePortalUser().abilities.includes('register.read') && <Work key={manager} manager={manager} />;
}
