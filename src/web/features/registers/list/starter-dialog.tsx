import { Sparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { StarterRisk } from '../../../../contract/registers/replies.js';
import { RISK_CATEGORIES } from '../../../../contract/registers/risks.js';
import { api } from '../../../lib/api.js';
import { useKeptState } from '../../../lib/use-kept-state.js';
import { refresh, usePolled } from '../../../shared/work/queries.js';
import { Button } from '../../../ui/button.js';
import { ActionForm } from '../../../ui/forms/action-form.js';
import { Dialog } from '../../../ui/overlays/dialog.js';
import { EmptyState, QueryState } from '../../../ui/states.js';
import { CheckList } from '../check-list.js';
import { useTerms } from '../use-terms.js';

const STARTERS_URL = '/api/registers/risks/starters';

function Starters({ onAdded }: { onAdded(): void }): ReactNode {
  const { t } = useTranslation('registers');
  const { term } = useTerms();
  const [ticked, setTicked] = useKeptState<string[] | null>('registers.starters', null);
  function form(all: StarterRisk[]): ReactNode {
    const left = all.filter(({ isAdded }) => !isAdded);
    const ids = left.flatMap(({ id, suits }) => ((ticked?.includes(id) ?? suits) ? id : []));
    async function add(): Promise<void> {
      await api.post(STARTERS_URL, { ids });
      onAdded();
      setTicked(null);
      await refresh();
    }
    if (left.length === 0) return <EmptyState title={t('starters.allAdded')} />;
    return (
      <ActionForm submitLabel={t('starters.add', { total: ids.length })} action={add} disabled={ids.length === 0}>
        <Button variant="outline" size="sm" onClick={() => setTicked([])}>
          {t('starters.none')}
        </Button>
        {RISK_CATEGORIES.map((category) => {
          const options = left.flatMap((risk) =>
            risk.category === category ? { value: risk.id, label: risk.title } : [],
          );
          const legend = term(`options.${category}`);
          return (
            options.length > 0 && (
              <CheckList key={category} legend={legend} options={options} chosen={ids} onChange={setTicked} />
            )
          );
        })}
      </ActionForm>
    );
  }
  return <QueryState query={usePolled(STARTERS_URL)}>{form}</QueryState>;
}

export function StarterDialog(): ReactNode {
  const { t } = useTranslation('registers');
  const [open, setOpen] = useState(false);
  const trigger = (
    <Button variant="outline">
      <Sparkles />
      {t('starters.action')}
    </Button>
  );
  return (
    <Dialog
      className="max-w-2xl [&_[type=submit]]:sticky [&_[type=submit]]:bottom-0"
      title={t('starters.action')}
      description={t('starters.hint')}
      trigger={trigger}
      open={open}
      onOpenChange={setOpen}
    >
      <Starters onAdded={() => setOpen(false)} />
    </Dialog>
  );
}
