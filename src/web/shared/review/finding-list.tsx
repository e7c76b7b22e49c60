import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Analysis, Finding, Verdict } from '../../../contract/documents/analysis.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import { Accordion, AccordionItem } from '../../ui/accordion.js';
import { SearchInput } from '../../ui/forms/search-input.js';
import { Select } from '../../ui/forms/select.js';
import { EmptyState } from '../../ui/states.js';
import { DoubtBadge, VerdictBadge } from './badges.js';
import { ClauseHeading } from './clause-heading.js';
import { FindingDetails } from './finding-details.js';

type Filter = 'scored' | 'all' | 'doubtful' | Verdict;
const FILTERS: Filter[] = ['scored', 'all', 'doubtful', 'met', 'partial', 'contradicted', 'missing', 'out_of_scope'];

const passes = (finding: Finding, filter: Filter): boolean =>
  filter === 'all' ||
  (filter === 'scored' || filter === 'doubtful' ? finding[filter] === true : finding.verdict === filter);

const EVERY_THEME = '*';

interface FindingListProps extends Pick<Analysis, 'findings' | 'themes'> {
  reviewId: string;
  theme: string | undefined;
  onThemeChange(theme: string | undefined): void;
}

export function FindingList({ reviewId, findings, themes, theme, onThemeChange }: FindingListProps): ReactNode {
  const { t } = useTranslation('review');
  // Kept by theme, so that a theme chosen in the chart is not hidden by the whole list's filter.
  const [filter, setFilter] = useKeptState<Filter>(
    `review.${reviewId}.filter.${theme ?? ''}`,
    !theme && findings.some(({ scored }) => scored) ? 'scored' : 'all',
  );
  const [search, setSearch] = useKeptState(`review.${reviewId}.search`, '');

  const options = FILTERS.flatMap((value) => {
    const total = findings.filter((finding) => passes(finding, value)).length;
    const label = t(
      value === 'scored' || value === 'all' || value === 'doubtful' ? `findings.${value}` : `verdicts.${value}`,
    );
    return total > 0 ? { value, label: t('findings.option', { label, total }) } : [];
  });
  const words = search.trim().toLowerCase();
  const shown = findings
    .filter(
      (finding) =>
        (theme ?? finding.theme) === finding.theme &&
        passes(finding, filter) &&
        `${finding.clause} ${finding.title}`.toLowerCase().includes(words),
    )
    .sort((a, b) => Number(b.doubtful ?? false) - Number(a.doubtful ?? false));
  const firstQuoted = shown.find(({ quotes }) => quotes.length > 0);

  return (
    <div className="space-y-3">
      <div className="grid gap-2 sm:grid-cols-3">
        <SearchInput label={t('findings.search')} value={search} onChange={(event) => setSearch(event.target.value)} />
        <Select aria-label={t('findings.filter')} value={filter} onValueChange={setFilter} options={options} />
        <Select
          aria-label={t('findings.theme')}
          value={theme ?? EVERY_THEME}
          onValueChange={(next) => onThemeChange(next === EVERY_THEME ? undefined : next)}
          options={[
            { value: EVERY_THEME, label: t('findings.everyTheme') },
            ...themes.map(({ id, title }) => ({ value: id, label: title })),
          ]}
        />
      </div>
      {shown.length === 0 ? (
        <EmptyState icon={SearchX} title={t('findings.noMatch')} />
      ) : (
        <Accordion type="multiple" defaultValue={firstQuoted && [firstQuoted.clause]}>
          {shown.map((finding) => (
            <AccordionItem
              key={finding.clause}
              value={finding.clause}
              title={
                <ClauseHeading
                  clause={finding.clause}
                  title={finding.title}
                  badge={
                    <span className="flex shrink-0 flex-wrap justify-end gap-1 max-sm:flex-col max-sm:items-end">
                      {finding.doubtful && <DoubtBadge />}
                      <VerdictBadge verdict={finding.verdict} />
                    </span>
                  }
                />
              }
            >
              <FindingDetails finding={finding} />
            </AccordionItem>
          ))}
        </Accordion>
      )}
    </div>
  );
}
