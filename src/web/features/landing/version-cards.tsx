import { Link } from '@tanstack/react-router';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PLANS } from '../../../contract/commerce/plans.js';
import { useFormat } from '../../lib/use-format.js';
import { NEW_CHAT } from '../../shared/site/home-search.js';
import { Button } from '../../ui/button.js';
import { Card } from '../../ui/card.js';

const VERSIONS = [
  { id: 'standard', price: PLANS.pro.price, variant: 'primary', link: { to: '/', search: { chat: NEW_CHAT } } },
  { id: 'enterprise', price: PLANS.enterprise.price, variant: 'outline', link: { to: '/enterprise' } },
] as const;

export function VersionCards(): ReactNode {
  const { t } = useTranslation('landing');
  const format = useFormat();
  return (
    <div className="grid gap-5 md:grid-cols-2">
      {VERSIONS.map(({ id, price, variant, link }) => (
        <Card key={id} className="flex flex-col p-6 sm:p-8">
          <h3 className="text-lg font-semibold">{t(`versions.${id}.name`)}</h3>
          <p className="mt-1 text-muted-foreground">{t(`versions.${id}.audience`)}</p>
          <p className="mt-6 flex flex-wrap items-baseline gap-x-2 text-muted-foreground">
            <span className="text-3xl font-semibold tracking-tight text-foreground">
              {t(`versions.${id}.price`, { price: format.dollars(price) })}
            </span>
            {t(`versions.${id}.priceNote`, { price: format.dollars(price) })}
          </p>
          <ul className="mt-6 mb-8 grow space-y-3 border-t pt-6">
            {t(`versions.${id}.features`, { returnObjects: true }).map((feature) => (
              <li key={feature} className="flex gap-2.5">
                <Check className="mt-0.5 text-accent" />
                {feature}
              </li>
            ))}
          </ul>
          <Button asChild size="lg" variant={variant}>
            <Link {...link}>{t(`versions.${id}.action`)}</Link>
          </Button>
        </Card>
      ))}
    </div>
  );
}
