import { Check, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PLAN_IDS, PLANS, type Plan, UNLIMITED } from '../../../contract/commerce/plans.js';
import { useFormat } from '../../lib/use-format.js';
import { Table } from '../../ui/table.js';

type Row = keyof Strings['landing']['compare']['rows'];

export function ComparisonTable(): ReactNode {
  const { t } = useTranslation(['landing', 'common']);
  const format = useFormat();

  const amount = (limit: number) => (limit === UNLIMITED ? t('common:unlimited') : format.number(limit));
  const duration = (hours: number) =>
    format.number(hours > 24 ? hours / 24 : hours, {
      style: 'unit',
      unit: hours > 24 ? 'day' : 'hour',
      unitDisplay: 'long',
    });
  const mark = (included: boolean) =>
    included ? (
      <Check role="img" aria-label={t('compare.included')} className="text-accent" />
    ) : (
      <Minus role="img" aria-label={t('compare.notIncluded')} className="text-control" />
    );

  const rows: [Row, (plan: Plan) => ReactNode][] = [
    ['questions', (plan) => amount(plan.questionsLimit)],
    ['reviews', (plan) => amount(plan.reviewsLimit)],
    ['pages', (plan) => amount(plan.pagesLimit)],
    [
      'length',
      ({ answerItemsLimit: limit }) =>
        limit === UNLIMITED ? t('compare.fullLength') : t('compare.sentences', { limit }),
    ],
    ['retention', ({ retentionHours }) => (retentionHours ? duration(retentionHours) : t('compare.ownRetention'))],
    ['clauses', () => mark(true)],
    ['masking', () => mark(true)],
    ['sources', (plan) => mark(plan.paidFeatures)],
    ['managers', (plan) => mark(plan === PLANS.enterprise)],
    ['oversight', (plan) => mark(plan === PLANS.enterprise)],
  ];

  return (
    <Table label={t('compare.title')} className="max-sm:text-xs max-sm:[&_:is(th,td)]:px-2">
      <thead>
        <tr>
          <th scope="col" className="w-2/5">
            {t('compare.feature')}
          </th>
          {PLAN_IDS.map((id) => (
            <th key={id} scope="col" className="w-1/5 font-semibold text-foreground">
              {t(`common:plans.${id}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([row, cell]) => (
          <tr key={row}>
            <th scope="row">{t(`compare.rows.${row}`)}</th>
            {PLAN_IDS.map((id) => (
              <td key={id} className="text-muted-foreground">
                {cell(PLANS[id])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
