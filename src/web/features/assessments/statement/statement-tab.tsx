import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Assessment } from '../../../../contract/compliance/assessments.js';
import {
  IMPLEMENTATIONS,
  MAX_STATEMENT_BULK,
  STATEMENT_LACKS,
  type Statement,
  type StatementRow,
} from '../../../../contract/compliance/statement.js';
import { useKeptState } from '../../../lib/use-kept-state.js';
import { LiveState } from '../../../shared/work/live-state.js';
import { usePolled } from '../../../shared/work/queries.js';
import { Button } from '../../../ui/button.js';
import { Card } from '../../../ui/card.js';
import { Checkbox } from '../../../ui/forms/checkbox.js';
import { SearchInput } from '../../../ui/forms/search-input.js';
import { Select } from '../../../ui/forms/select.js';
import { EmptyState } from '../../../ui/states.js';
import { ALL } from '../matrix/filter-clauses.js';
import { assessmentUrl } from '../queries.js';
import { RowDialog } from './row-dialog.js';
import { SignCard } from './sign-card.js';
import { StatementItem } from './statement-row.js';

const NO_FILTERS = { search: '', theme: ALL as string, trait: ALL as string };

function matches(row: StatementRow, { search, theme, trait }: typeof NO_FILTERS): boolean {
  const { clause, title, reasons, owner, applicable, implementation, lacks } = row;
  const words = [clause, title, owner?.name, ...reasons.map(({ text }) => text)].join(' ').toLowerCase();
  const traits: unknown[] = [ALL, applicable ? implementation : 'excluded', ...lacks];
  return (
    [ALL, row.theme].includes(theme) &&
    traits.includes(trait) &&
    (search.toLowerCase().match(/\S+/g) ?? []).every((word) => words.includes(word))
  );
}

function Rows({
  assessment,
  statement,
  url,
}: {
  assessment: Assessment;
  statement: Statement;
  url: `/api/assessments/${string}/statement`;
}): ReactNode {
  const { t } = useTranslation(['statement', 'assessments', 'review']);
  const { rows, people, canEdit } = statement;
  const [filters, setFilters] = useKeptState(`statement.${assessment.id}`, NO_FILTERS);
  const [ticked, setTicked] = useKeptState<string[]>(`statement.${assessment.id}.chosen`, []);
  const [edited, setEdited] = useState<string[]>();
  const shown = rows.filter((row) => matches(row, filters));
  const editable = shown.filter(({ isOutOfScope }) => !isOutOfScope).map(({ clause }) => clause);
  // A row that a filter hides is never changed unseen.
  const chosen = editable.filter((clause) => ticked.includes(clause)).slice(0, MAX_STATEMENT_BULK);
  const traits = [
    ...STATEMENT_LACKS.map((value) => ({ value, label: t(`lacks.${value}`) })),
    ...IMPLEMENTATIONS.map((value) => ({ value, label: t(`implementations.${value}`) })),
    { value: 'excluded', label: t('assessments:notApplicable') },
  ].map(({ value, label }) => {
    const total = rows.filter((row) => matches(row, { ...filters, trait: value })).length;
    return { value, label: t('review:findings.option', { label, total }) };
  });
  const themes = assessment.themes.filter(({ id }) => rows.some(({ theme }) => theme === id));
  return (
    <>
      <div className="grid grid-cols-2 gap-2 @2xl:grid-cols-[2fr_1fr_1fr]">
        <SearchInput
          className="@max-2xl:col-span-full"
          label={t('search')}
          value={filters.search}
          onChange={({ target }) => setFilters({ ...filters, search: target.value })}
        />
        <Select
          aria-label={t('assessments:filters.names.status')}
          value={filters.trait}
          onValueChange={(trait) => setFilters({ ...filters, trait })}
          options={[{ value: ALL, label: t('assessments:filters.any.status') }, ...traits]}
        />
        <Select
          aria-label={t('assessments:filters.names.theme')}
          value={filters.theme}
          onValueChange={(theme) => setFilters({ ...filters, theme })}
          options={[
            { value: ALL, label: t('assessments:filters.any.theme') },
            ...themes.map(({ id, title }) => ({ value: id, label: title })),
          ]}
        />
      </div>
      <Card className="p-0">
        <div className="flex min-h-12 flex-wrap items-center gap-3 px-4 py-2">
          {canEdit && (
            <Checkbox
              aria-label={t('chooseAll')}
              checked={chosen.length > 0 && chosen.length === Math.min(editable.length, MAX_STATEMENT_BULK)}
              onCheckedChange={(checked) => setTicked(checked ? editable : [])}
            />
          )}
          <p role="status" className="grow text-muted-foreground">
            {t('assessments:matrix.shown', { shown: shown.length, total: rows.length })}
          </p>
          {canEdit && (
            <Button variant="outline" size="sm" disabled={chosen.length === 0} onClick={() => setEdited(chosen)}>
              <Pencil />
              {t('edit.many', { total: chosen.length })}
            </Button>
          )}
        </div>
        {shown.length === 0 && <EmptyState title={t('assessments:noMatch')} />}
        <ul>
          {shown.map((row) => (
            <StatementItem
              key={row.clause}
              {...{ row, canEdit }}
              assessmentId={assessment.id}
              isChosen={chosen.includes(row.clause)}
              onChoose={(is) => setTicked(is ? [...ticked, row.clause] : ticked.filter((it) => it !== row.clause))}
              onEdit={() => setEdited([row.clause])}
            />
          ))}
        </ul>
      </Card>
      {edited && (
        <RowDialog
          {...{ url, people }}
          rows={rows.filter(({ clause }) => edited.includes(clause))}
          onClose={(isSaved) => {
            if (isSaved) setTicked(ticked.filter((clause) => !edited.includes(clause)));
            setEdited(undefined);
          }}
        />
      )}
    </>
  );
}

export function StatementTab({ assessment }: { assessment: Assessment }): ReactNode {
  const url = `${assessmentUrl(assessment.id)}/statement` as const;
  return (
    <div className="space-y-4">
      <LiveState query={usePolled(url)}>
        {(statement) => (
          <>
            <SignCard url={url} statement={statement} />
            <Rows assessment={assessment} statement={statement} url={url} />
          </>
        )}
      </LiveState>
    </div>
  );
}
