import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { levelOf, SCORES } from '../../../../contract/registers/declaration.js';
import { cn } from '../../../lib/cn.js';
import { useFormat } from '../../../lib/use-format.js';
import { Card } from '../../../ui/card.js';
import { LEVEL_STYLES } from '../badges.js';
import { useTerms } from '../use-terms.js';
import type { ListView } from './use-view.js';

/** Counts the entries that are not closed. A cell filters the list, and a second press undoes that. */
export function HeatMap({
  product,
  counts,
  view,
}: {
  product: string;
  counts: Record<string, number>;
  view: ListView;
}): ReactNode {
  const { t } = useTranslation('registers');
  const { term, label } = useTerms();
  const format = useFormat();
  function cell(likelihood: number, impact: number): ReactNode {
    const tag = `${product}:${likelihood}x${impact}`;
    const [total = 0, level, isChosen] = [counts[tag], levelOf(likelihood * impact), view.filters.heat === tag];
    const style = cn('block h-7 w-full rounded-md font-semibold', LEVEL_STYLES[level]);
    if (total === 0 && !isChosen) return <span className={cn(style, level === 'critical' && 'opacity-35')} />;
    return (
      <button
        type="button"
        aria-pressed={isChosen}
        aria-label={t('list.heatCell', { likelihood, impact, level: term(`options.${level}`), total })}
        className={cn(style, 'hover:brightness-95 aria-pressed:ring-2 aria-pressed:ring-foreground')}
        onClick={() => view.filter('heat', isChosen ? undefined : tag)}
      >
        {format.number(total)}
      </button>
    );
  }
  return (
    <Card className="p-4">
      <table className="w-full table-fixed border-separate border-spacing-0.5 text-xs [&_th]:font-normal [&_th]:text-muted-foreground">
        <caption className="pb-1 text-start text-sm font-semibold">{label(product)}</caption>
        <thead>
          <tr>
            <th rowSpan={2} className="w-28 text-start align-bottom">
              {label('likelihood')}
            </th>
            <th colSpan={SCORES.length}>{label('impact')}</th>
          </tr>
          <tr>
            {SCORES.map((impact) => (
              <th key={impact} scope="col">
                {format.number(impact)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {SCORES.toReversed().map((likelihood) => (
            <tr key={likelihood}>
              <th scope="row" className="truncate text-start">
                {format.number(likelihood)} {term(`scales.likelihood.${likelihood}`)}
              </th>
              {SCORES.map((impact) => (
                <td key={impact}>{cell(likelihood, impact)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
