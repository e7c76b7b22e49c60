import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Area, AreaChart, CartesianGrid, ResponsiveContainer, Tooltip, XAxis, YAxis } from 'recharts';
import type { Run } from '../../../../contract/compliance/assessments.js';
import { useFormat } from '../../../lib/use-format.js';
import { isolate } from '../../../shared/work/isolate.js';
import { Card, CardHeader } from '../../../ui/card.js';

const AXIS = { tickLine: false, axisLine: false, tick: { fill: 'var(--color-muted-foreground)', fontSize: 12 } };
const TIP = { background: 'var(--color-card)', border: '1px solid var(--color-border)', borderRadius: 8 };
const MOST_DOTS = 20;

/** One step for each change, not for each day: changes come in bursts, which a time scale would pile up. */
export function TrendCard({ history }: { history: Run[] }): ReactNode {
  const { t } = useTranslation('assessments');
  const format = useFormat();
  const [first, last] = [history[0], history.at(-1)];
  if (!first || !last) return null;
  const percent = (value: unknown) => format.percent(Number(value) / 100);
  const moment = format.date(first.at) === format.date(last.at) ? format.time : format.date;
  const summary =
    first === last
      ? t('trend.single')
      : t('trend.summary', { from: percent(first.percent), to: percent(last.percent), date: format.date(first.at) });
  return (
    <Card className="flex flex-col p-4">
      <CardHeader title={t('trend.title')} className="mb-0.5" />
      <p className="text-xs text-muted-foreground">{summary}</p>
      <div dir="ltr" className="relative mt-3 min-h-32 grow">
        <ResponsiveContainer className="absolute inset-0">
          <AreaChart data={history} title={t('trend.title')} margin={{ top: 8, right: 8, bottom: 0, left: 0 }}>
            <CartesianGrid vertical={false} stroke="var(--color-border)" />
            <XAxis
              dataKey="at"
              height={22}
              tickFormatter={(at) => isolate(moment(at))}
              interval="preserveStartEnd"
              minTickGap={96}
              {...AXIS}
            />
            <YAxis width={48} domain={[0, 100]} ticks={[0, 50, 100]} tickFormatter={percent} {...AXIS} />
            <Tooltip
              labelFormatter={(at) => format.dateTime(String(at))}
              formatter={percent}
              contentStyle={TIP}
              itemStyle={{ color: 'var(--color-foreground)' }}
              cursor={{ stroke: 'var(--color-input)' }}
            />
            <Area
              dataKey="percent"
              name={t('readiness.title')}
              stroke="var(--color-primary)"
              strokeWidth={2}
              fill="var(--color-primary)"
              fillOpacity={0.1}
              dot={history.length <= MOST_DOTS && { r: 2.5, fillOpacity: 1 }}
              isAnimationActive={false}
            />
          </AreaChart>
        </ResponsiveContainer>
      </div>
    </Card>
  );
}
