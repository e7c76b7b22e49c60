import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ADD_ONS, PLAN_IDS, type PlanId } from '../../../contract/commerce/plans.js';
import { useFormat } from '../../lib/use-format.js';
import { usePageTitle } from '../../lib/use-page-title.js';
import { SiteLayout } from '../../shared/site/site-layout.js';
import { Accordion, AccordionItem } from '../../ui/accordion.js';
import { Button } from '../../ui/button.js';
import { Card, CardHeader } from '../../ui/card.js';
import { Field } from '../../ui/forms/field.js';
import { Input } from '../../ui/forms/input.js';
import { BuyButton, ContactButton, NoPaymentsNotice } from './billing-buttons.js';
import { PlanCard } from './plan-card.js';
import { type Checkout, useBilling, useCheckout } from './use-billing.js';

const QUESTIONS = ['reset', 'failure', 'cancel', 'instance'] as const;

function AddOnsCard({ checkout }: { checkout: Checkout }): ReactNode {
  const { t } = useTranslation('billing');
  const format = useFormat();
  return (
    <Card className="p-6">
      <CardHeader title={t('addOns.title')} description={t('addOns.description')} />
      <ul className="space-y-3">
        {(['questions', 'reviews'] as const).map((id) => (
          <li key={id} className="flex flex-wrap items-center justify-between gap-3 font-medium">
            <span id={`add-on-${id}`}>{t(`addOns.${id}`, { number: format.number(ADD_ONS[id].amount) })}</span>
            <BuyButton variant="outline" checkout={checkout} purchase={id} aria-describedby={`add-on-${id}`}>
              {t('addOns.buy', { price: format.dollars(ADD_ONS[id].price) })}
            </BuyButton>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function PricingPage(): ReactNode {
  const { t } = useTranslation('billing');
  usePageTitle(t('pricing.title'), t('pricing.lead'));
  const billing = useBilling().data;
  const [code, setCode] = useState('');
  const checkout = useCheckout(code);

  const linkTo = (to: string, label: string) => (
    <Button asChild size="lg" variant="outline">
      <Link to={to}>{label}</Link>
    </Button>
  );
  const actions: Record<PlanId, ReactNode> = {
    free: linkTo('/', t('plans.free.action')),
    pro:
      billing?.plan === 'pro' ? (
        linkTo('/billing', t('billing.title'))
      ) : (
        <BuyButton size="lg" checkout={checkout} purchase="pro">
          {t('plans.pro.action')}
        </BuyButton>
      ),
    enterprise: (
      <ContactButton size="lg" url={billing?.contactUrl}>
        {t('plans.enterprise.action')}
      </ContactButton>
    ),
  };

  return (
    <SiteLayout>
      <div className="page-width space-y-6 py-12 sm:py-16">
        <div className="mx-auto mb-10 max-w-2xl space-y-3 text-center">
          <h1 className="text-3xl font-semibold tracking-tight sm:text-4xl">{t('pricing.heading')}</h1>
          <p className="text-base text-muted-foreground">{t('pricing.lead')}</p>
        </div>
        {billing?.configured && (
          <Field label={t('pricing.discountCode')} hint={t('pricing.discountHint')} className="mx-auto max-w-xs">
            <Input dir="auto" maxLength={100} value={code} onChange={({ target }) => setCode(target.value)} />
          </Field>
        )}
        <div className="grid gap-5 lg:grid-cols-3">
          {PLAN_IDS.map((id) => (
            <PlanCard key={id} id={id} current={billing?.plan === id} action={actions[id]} />
          ))}
        </div>
        {billing?.configured === false && <NoPaymentsNotice contactUrl={billing.contactUrl} />}
        <div className="grid gap-5 md:grid-cols-2">
          <AddOnsCard checkout={checkout} />
          <Card className="flex flex-col items-start justify-between p-6">
            <CardHeader title={t('dualTrust.title')} description={t('dualTrust.description')} />
            <Button asChild variant="outline">
              <Link to="/dual-trust">{t('dualTrust.action')}</Link>
            </Button>
          </Card>
        </div>
        <section className="mx-auto max-w-3xl space-y-5 pt-10">
          <h2 className="text-center text-2xl font-semibold tracking-tight">{t('faq.title')}</h2>
          <Accordion type="single" collapsible>
            {QUESTIONS.map((key) => (
              <AccordionItem key={key} value={key} title={t(`faq.${key}.question`)}>
                {t(`faq.${key}.answer`)}
              </AccordionItem>
            ))}
          </Accordion>
        </section>
      </div>
    </SiteLayout>
  );
}
