import { ArrowRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Assessment, Run } from '../../../../contract/compliance/assessments.js';
import { useFormat } from '../../../lib/use-format.js';
import { ClauseLink, ClauseName } from '../../../shared/work/clause-link.js';
import { Accordion, AccordionItem } from '../../../ui/accordion.js';
import { Directed } from '../../../ui/directed.js';
import { MoveBadge, StatusBadge } from '../badges.js';
import { isChange } from './latest-moves.js';

function FromTo({ from, to }: { from: ReactNode; to: ReactNode }): ReactNode {
  const { t } = useTranslation('assessments');
  return (
    <span className="inline-flex items-center gap-1.5 tabular-nums">
      {from}
      <ArrowRight role="img" aria-label={t('changes.to')} className="size-3.5 text-muted-foreground rtl:-scale-x-100" />
      {to}
    </span>
  );
}

function RunTitle({ run: { at, cause, percent, moves }, before }: { run: Run; before?: Run }): ReactNode {
  const { t } = useTranslation('assessments');
  const format = useFormat();
  const after = format.percent(percent / 100);
  return (
    <span className="flex flex-wrap items-center gap-x-3 gap-y-1">
      {t(`changes.causes.${cause}`)}
      <span className="grow text-xs font-normal text-muted-foreground">{format.dateTime(at)}</span>
      <span className="flex flex-wrap items-center gap-x-2 gap-y-1">
        {[false, true].map((better) => {
          const { length } = moves.filter((move) => move.better === better);
          return length > 0 && <MoveBadge key={String(better)} better={better} count={format.number(length)} />;
        })}
        {before ? <FromTo from={format.percent(before.percent / 100)} to={after} /> : after}
      </span>
    </span>
  );
}

function RunDetails({ run, assessment }: { run: Run; assessment: Assessment }): ReactNode {
  const { t } = useTranslation('assessments');
  const titles = new Map(assessment.clauses.map(({ clause, title }) => [clause, title]));
  const worstFirst = run.moves.toSorted((a, b) => Number(a.better) - Number(b.better));
  return (
    <div className="space-y-3">
      <ul className="flex flex-wrap gap-1 empty:hidden">
        {run.documents.map(({ name, number }) => (
          <li key={`${name} ${number}`} className="rounded-md bg-muted px-1.5 py-0.5 text-xs wrap-anywhere">
            <Directed className="font-medium">{name}</Directed> · {t('version', { number })}
          </li>
        ))}
      </ul>
      {run.cause !== 'first' && worstFirst.length === 0 && <p className="text-muted-foreground">{t('changes.none')}</p>}
      {run.cause === 'first' && <p className="text-muted-foreground">{t('changes.firstHint')}</p>}
      <ul className="divide-y empty:hidden">
        {worstFirst.map(({ clause, from, to, better }) => (
          <li key={clause} className="flex flex-wrap items-center gap-x-3 gap-y-1 py-2">
            <MoveBadge better={better} />
            <ClauseLink
              assessmentId={assessment.id}
              clause={clause}
              className="grow basis-48 font-medium hover:underline"
            >
              <ClauseName clause={clause} title={titles.get(clause)} />
            </ClauseLink>
            <FromTo from={<StatusBadge status={from} />} to={<StatusBadge status={to} />} />
          </li>
        ))}
      </ul>
    </div>
  );
}

export function ChangeList({ assessment }: { assessment: Assessment }): ReactNode {
  const { t } = useTranslation('assessments');
  const { history } = assessment;
  const changes = history.flatMap((run, index) => (isChange(run) ? { run, before: history[index - 1] } : [])).reverse();
  const [chosen, setChosen] = useState<string[]>();
  return (
    <div className="space-y-3">
      <p className="text-muted-foreground">{t('changes.description')}</p>
      <Accordion
        type="multiple"
        value={chosen ?? changes.slice(0, 1).map(({ run }) => run.at)}
        onValueChange={setChosen}
      >
        {changes.map(({ run, before }) => (
          <AccordionItem key={run.at} value={run.at} level={2} title={<RunTitle run={run} before={before} />}>
            <RunDetails run={run} assessment={assessment} />
          </AccordionItem>
        ))}
      </Accordion>
    </div>
  );
}
