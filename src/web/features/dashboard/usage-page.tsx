import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OrganizationUsage } from '../../../contract/oversight/dashboard.js';
import { api } from '../../lib/api.js';
import { useLanguage } from '../../lib/i18n.js';
import { useFormat } from '../../lib/use-format.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import { PortalPage } from '../../shared/portal/portal-page.js';
import { Card, CardHeader } from '../../ui/card.js';
import { Select } from '../../ui/forms/select.js';
import { Progress } from '../../ui/progress.js';
import { QueryState } from '../../ui/states.js';
import { DailyChart } from './daily-chart.js';

const PERIODS = ['7', '30', '90', '365'];

function Charts({ days, managers }: OrganizationUsage): ReactNode {
  const { t } = useTranslation('workspace');
  const format = useFormat();
  const total = (of: (day: (typeof days)[number]) => number): number => days.reduce((sum, day) => sum + of(day), 0);
  const decided = total((day) => day.decided);
  const minutes = Math.round(total((day) => (day.reviewMinutes ?? 0) * day.decided) / (decided || 1));
  const most = Math.max(1, ...managers.map(({ questions }) => questions));

  return (
    <div className="grid grid-cols-1 gap-6 xl:grid-cols-2">
      {(['questions', 'reviews', 'held'] as const).map((figure) => (
        <DailyChart
          key={figure}
          title={t(`usage.${figure}`)}
          summary={t('usage.total', { total: total((day) => day[figure]) })}
          days={days.map((day) => ({ date: day.date, value: day[figure] }))}
        />
      ))}
      <DailyChart
        title={t('usage.reviewTime')}
        summary={decided > 0 ? t('usage.meanTime', { minutes, count: decided }) : t('usage.noDecisions')}
        days={days.map(({ date, reviewMinutes }) => ({ date, value: reviewMinutes }))}
      />
      <Card className="xl:col-span-2">
        <CardHeader title={t('usage.byManager')} />
        <ul className="grid gap-x-10 gap-y-3 sm:grid-cols-2">
          {managers.map(({ id, name, questions }) => (
            <li key={id} className="space-y-1">
              <p className="flex justify-between gap-4">
                {name}
                <span className="text-muted-foreground tabular-nums">{format.number(questions)}</span>
              </p>
              <Progress value={(questions / most) * 100} label={name} />
            </li>
          ))}
        </ul>
      </Card>
    </div>
  );
}

export function UsagePage(): ReactNode {
  const { t } = useTranslation('workspace');
  const [period, setPeriod] = useKeptState('usage.period', '30');
  const path = `/api/enterprise/usage?days=${period}&language=${useLanguage()}` as const;
  const usage = useQuery({
    queryKey: ['enterprise', path],
    queryFn: () => api.get(path),
    staleTime: 0,
    placeholderData: keepPreviousData,
  });
  const options = PERIODS.map((value) => ({ value, label: t('usage.lastDays', { count: Number(value) }) }));
  return (
    <PortalPage
      title={t('usage.title')}
      description={t('usage.description')}
      actions={
        <Select
          aria-label={t('usage.period')}
          className="w-44"
          value={period}
          onValueChange={setPeriod}
          options={options}
        />
      }
    >
      <QueryState query={usage}>{(data) => <Charts {...data} />}</QueryState>
    </PortalPage>
  );
}
