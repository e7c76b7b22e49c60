import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Assessment } from '../../../../contract/compliance/assessments.js';
import { cn } from '../../../lib/cn.js';
import { SearchInput } from '../../../ui/forms/search-input.js';
import { Select } from '../../../ui/forms/select.js';
import { ALL, EVIDENCE_FILTERS, type Filters, filterClauses, JUDGE_FILTERS, STATUS_FILTERS } from './filter-clauses.js';

type Choice = Exclude<keyof Filters, 'search'>;

interface FilterBarProps {
  assessment: Assessment;
  filters: Filters;
  onChange(filters: Filters): void;
}

export function FilterBar({ assessment: { clauses, themes, withheld }, filters, onChange }: FilterBarProps): ReactNode {
  const { t } = useTranslation(['assessments', 'review']);

  /** Each option says how many clauses choosing it would leave. */
  function select<Key extends Choice>(
    key: Key,
    values: readonly Filters[Key][],
    labelOf: (value: Exclude<Filters[Key], typeof ALL>) => string,
  ): ReactNode {
    const name: Choice = key;
    const options = values.map((value) => {
      if (value === ALL) return { value, label: t(`filters.any.${name}`) };
      const label = labelOf(value as Exclude<Filters[Key], typeof ALL>);
      const total = filterClauses(clauses, { ...filters, [key]: value }).length;
      return { value, label: t('review:findings.option', { label, total }) };
    });
    return (
      <Select
        aria-label={t(`filters.names.${name}`)}
        className={cn(filters[key] !== ALL && 'border-accent font-medium')}
        value={filters[key]}
        onValueChange={(value) => onChange({ ...filters, [key]: value })}
        options={options}
      />
    );
  }

  const statusLabel = (status: Exclude<Filters['status'], typeof ALL>) => {
    if (status === 'gaps') return t('attention.gaps');
    if (status === 'unconfirmed') return t(status);
    return status === 'not_applicable' ? t('notApplicable') : t(`review:verdicts.${status}`);
  };
  const hidden = withheld.includes('unconfirmed') ? ['gaps', 'doubtful', 'machine'] : ['unconfirmed'];
  const offered = <Value extends string>(values: readonly Value[]) => values.filter((it) => !hidden.includes(it));
  const titles = new Map(themes.map(({ id, title }) => [id, title]));
  return (
    <div className="grid grid-cols-2 gap-2 @2xl:grid-cols-4 @4xl:grid-cols-[1.4fr_repeat(4,minmax(0,1fr))]">
      <SearchInput
        className="@max-4xl:col-span-full"
        label={t('review:findings.search')}
        value={filters.search}
        onChange={({ target }) => onChange({ ...filters, search: target.value })}
      />
      {select('status', offered(STATUS_FILTERS), statusLabel)}
      {select('theme', [ALL, ...titles.keys()], (id) => titles.get(id) ?? id)}
      {select('judge', offered(JUDGE_FILTERS), (judge) => t(`judges.${judge}`))}
      {select('evidence', EVIDENCE_FILTERS, (evidence) => t(`evidence.${evidence}`))}
    </div>
  );
}
