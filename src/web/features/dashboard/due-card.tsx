import { CalendarCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DUE_WITHIN_DAYS } from '../../../contract/work/due.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import { usePortalUser } from '../../shared/portal/use-portal-user.js';
import { DueItems } from '../../shared/work/due-items.js';
import { LiveState } from '../../shared/work/live-state.js';
import { usePolled } from '../../shared/work/queries.js';
import { Button } from '../../ui/button.js';
import { Card, CardHeader } from '../../ui/card.js';
import { Field } from '../../ui/forms/field.js';
import { Switch } from '../../ui/forms/switch.js';
import { EmptyState } from '../../ui/states.js';

const SHOWN = { first: 8, more: 48, most: 200 };

function Due(): ReactNode {
  const { t } = useTranslation('workspace');
  const [mine, setMine] = useKeptState('due.mine', false);
  const [limit, setLimit] = useState(SHOWN.first);
  const query = usePolled(`/api/due?mine=${mine}&limit=${limit}`);
  const { total = 0, overdue = 0 } = query.data ?? {};
  return (
    <Card>
      <CardHeader
        title={t('due.title')}
        description={query.data && t('due.summary', { overdue, soon: total - overdue, days: DUE_WITHIN_DAYS })}
        actions={
          <Field inline label={t('due.mine')}>
            <Switch checked={mine} onCheckedChange={setMine} />
          </Field>
        }
      />
      <LiveState query={query}>
        {({ items }) =>
          items.length > 0 ? <DueItems items={items} /> : <EmptyState icon={CalendarCheck} title={t('due.empty')} />
        }
      </LiveState>
      {limit < Math.min(total, SHOWN.most) && (
        <Button variant="outline" size="sm" className="mt-2" onClick={() => setLimit(limit + SHOWN.more)}>
          {t('due.more')}
        </Button>
      )}
    </Card>
  );
}

export function DueCard(): ReactNode {
  return usePortalUser().abilities.includes('register.read') && <Due />;
}
