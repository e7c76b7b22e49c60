import type { FormEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PLAN_IDS } from '../../../contract/commerce/plans.js';
import type { PlanGrant, System } from '../../../contract/system.js';
import { api } from '../../lib/api.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import { Button } from '../../ui/button.js';
import { Card, CardHeader } from '../../ui/card.js';
import { Directed } from '../../ui/directed.js';
import { Field } from '../../ui/forms/field.js';
import { Input } from '../../ui/forms/input.js';
import { Select } from '../../ui/forms/select.js';
import { useSystemChange } from './use-system.js';

export function PlanGrants({ plans }: Pick<System, 'plans'>): ReactNode {
  const { t } = useTranslation(['admin', 'common']);
  const [email, setEmail] = useKeptState('planGrant.email', '');
  const grant = useSystemChange((body: PlanGrant) => api.post('/api/system/plan', body), t('system.granted'));
  const options = PLAN_IDS.map((value) => ({ value, label: t(`common:plans.${value}`) }));
  const grantPro = (event: FormEvent) => {
    event.preventDefault();
    grant.mutate({ target: email, plan: 'pro' }, { onSuccess: () => setEmail('') });
  };
  return (
    <Card className="space-y-4">
      <CardHeader title={t('system.plans')} description={t('system.plansHint')} />
      {plans.map(({ name, target, plan }) => (
        <Field key={target} inline label={<Directed>{name}</Directed>} hint={target}>
          <Select
            className="w-36"
            value={plan}
            options={options}
            onValueChange={(next) => grant.mutate({ target, plan: next })}
          />
        </Field>
      ))}
      <form onSubmit={grantPro} className="flex flex-wrap items-end gap-2 border-t pt-4">
        <Field label={t('system.personalAccount')} className="max-w-sm grow">
          <Input type="email" required value={email} onChange={({ target }) => setEmail(target.value)} />
        </Field>
        <Button type="submit" variant="outline" loading={grant.isPending}>
          {t('system.grantPro')}
        </Button>
      </form>
    </Card>
  );
}
