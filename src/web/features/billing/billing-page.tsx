import { useMutation } from '@tanstack/react-query';
import { Link, useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Billing } from '../../../contract/commerce/billing.js';
import { api } from '../../lib/api.js';
import { describeError } from '../../lib/describe-error.js';
import { returnHere } from '../../lib/return-path.js';
import { useFormat } from '../../lib/use-format.js';
import { SiteLayout } from '../../shared/site/site-layout.js';
import { Alert } from '../../ui/alert.js';
import { Button } from '../../ui/button.js';
import { Card, CardHeader } from '../../ui/card.js';
import { PageHeader } from '../../ui/page-header.js';
import { QueryState } from '../../ui/states.js';
import { ContactButton, NoPaymentsNotice } from './billing-buttons.js';
import { CheckoutNotice } from './checkout-notice.js';
import { useBilling } from './use-billing.js';

/** The tab opens during the click, as browsers require, and gets its address when the server has made one. */
async function sendToPortal(tab: Window | null): Promise<void> {
  if (tab) tab.opener = null;
  try {
    (tab ?? window).location.href = (await api.post('/api/billing/portal')).url;
  } catch (error) {
    tab?.close();
    throw error;
  }
}

function CurrentPlan({ billing }: { billing: Billing }): ReactNode {
  const { t } = useTranslation(['billing', 'common']);
  const format = useFormat();
  const portal = useMutation({ mutationFn: sendToPortal });
  const { plan, payer, configured, contactUrl, hasCustomer, subscription, addOns } = billing;
  const date = subscription?.periodEndsAt && format.date(subscription.periodEndsAt);
  const credits = { questions: format.number(addOns.questions), reviews: format.number(addOns.reviews) };
  const hint = payer === 'visitor' ? 'visitor' : hasCustomer ? 'portalHint' : 'noCustomer';
  return (
    <Card className="space-y-4">
      <CardHeader title={t('billing.plan', { plan: t(`common:plans.${plan}`) })} />
      {subscription && (
        <Alert tone={subscription.state === 'overdue' ? 'warning' : 'neutral'}>
          {t(`billing.${subscription.state}`, { date })}
        </Alert>
      )}
      {addOns.questions + addOns.reviews > 0 && <p>{t('billing.credits', credits)}</p>}
      {configured ? (
        <p className="text-muted-foreground">{t(`billing.${hint}`)}</p>
      ) : (
        <NoPaymentsNotice contactUrl={contactUrl} />
      )}
      {portal.error && <Alert tone="danger">{describeError(portal.error)}</Alert>}
      <div className="flex flex-wrap gap-2">
        {hasCustomer && (
          <Button loading={portal.isPending} onClick={() => portal.mutate(window.open())}>
            {t('billing.openPortal')}
          </Button>
        )}
        {configured && payer === 'visitor' && (
          <Button asChild>
            <Link to="/login" search={returnHere()}>
              {t('billing.signIn')}
            </Link>
          </Button>
        )}
        {configured && payer === 'organization' && (
          <ContactButton url={contactUrl}>{t('operator.contact')}</ContactButton>
        )}
        <Button asChild variant="outline">
          <Link to="/pricing">{t('billing.seePlans')}</Link>
        </Button>
      </div>
    </Card>
  );
}

export function BillingPage(): ReactNode {
  const { t } = useTranslation('billing');
  const { checkout }: { checkout?: string } = useSearch({ strict: false });
  const billing = useBilling();
  return (
    <SiteLayout>
      <div className="mx-auto max-w-2xl space-y-4 px-4 py-12">
        <PageHeader title={t('billing.title')} description={t('billing.description')} />
        {checkout && billing.data?.hasCustomer && <CheckoutNotice sessionId={String(checkout)} />}
        <QueryState query={billing}>{(loaded) => <CurrentPlan billing={loaded} />}</QueryState>
      </div>
    </SiteLayout>
  );
}
