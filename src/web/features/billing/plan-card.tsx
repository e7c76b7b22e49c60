import { Check, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PLANS, type PlanId } from '../../../contract/commerce/plans.js';
import { cn } from '../../lib/cn.js';
import { useFormat } from '../../lib/use-format.js';
import { Badge } from '../../ui/badge.js';
import { Card } from '../../ui/card.js';

function usePlanLines(id: PlanId): { features: string[]; limitations: string[] } {
  const { t } = useTranslation('billing');
  const format = useFormat();
  const plan = PLANS[id];
  const figure = (key: 'questions' | 'reviews' | 'pages' | 'shortAnswers', value: number) =>
    t(`features.${key}`, { number: format.number(value) });
  const span = (value: number, unit: string) => format.number(value, { style: 'unit', unit, unitDisplay: 'long' });
  const hours = plan.retentionHours ?? 0;
  const pages = figure('pages', plan.pagesLimit);
  if (id === 'enterprise') {
    const extras = (['managers', 'humanReview', 'team', 'embeds'] as const).map((key) => t(`features.${key}`));
    return { features: [t('features.unlimited'), pages, ...extras], limitations: [] };
  }
  const allowances = [figure('questions', plan.questionsLimit), figure('reviews', plan.reviewsLimit), pages];
  if (id === 'pro') {
    return {
      features: [...allowances, t('features.fullAnswers'), t('features.history', { time: span(hours / 24, 'day') })],
      limitations: [t('features.singleUser')],
    };
  }
  return {
    features: allowances,
    limitations: [
      figure('shortAnswers', plan.answerItemsLimit),
      t('features.oneStandard'),
      t('features.noHistory', { time: span(hours, 'hour') }),
      t('features.noRollover'),
    ],
  };
}

export function PlanCard({ id, current, action }: { id: PlanId; current: boolean; action: ReactNode }): ReactNode {
  const { t } = useTranslation(['billing', 'common']);
  const format = useFormat();
  const { features, limitations } = usePlanLines(id);
  const price = format.dollars(PLANS[id].price);
  return (
    <Card className={cn('flex flex-col p-6', id === 'pro' && 'border-accent')}>
      <div className="flex items-center justify-between gap-2">
        <h2 className="text-lg font-semibold">{t(`common:plans.${id}`)}</h2>
        {current && <Badge tone="accent">{t('pricing.current')}</Badge>}
      </div>
      <p className="mt-4 flex flex-wrap items-baseline gap-x-2 text-muted-foreground">
        <span className="text-3xl font-semibold tracking-tight text-foreground">
          {id === 'enterprise' ? t('pricing.from', { price }) : price}
        </span>
        {t('pricing.perMonth')}
      </p>
      <p className="mt-1 text-muted-foreground">
        {t(`plans.${id}.note`, { price: format.dollars(PLANS[id].annualPrice) })}
      </p>
      <ul className="my-6 grow space-y-3 border-t pt-6">
        {features.map((line) => (
          <li key={line} className="flex gap-2.5">
            <Check className="mt-0.5 text-accent" />
            {line}
          </li>
        ))}
        {limitations.map((line) => (
          <li key={line} className="flex gap-2.5 text-muted-foreground">
            <Minus className="mt-0.5" />
            {line}
          </li>
        ))}
      </ul>
      {action}
    </Card>
  );
}
