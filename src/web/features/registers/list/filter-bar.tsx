import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Register } from '../../../../contract/registers/declaration.js';
import { SORTS } from '../../../../contract/registers/input.js';
import type { EntryPage } from '../../../../contract/registers/replies.js';
import { useNameOf } from '../../../shared/work/people.js';
import { SearchInput } from '../../../ui/forms/search-input.js';
import { Select } from '../../../ui/forms/select.js';
import { useTerms } from '../use-terms.js';
import type { ListView } from './use-view.js';

const ANY = '*';
const MOST_OPTIONS = 200;
const WIDTH = 'sm:w-auto sm:max-w-56';

export function FilterBar({
  register,
  view,
  page: { counts, people },
}: {
  register: Register;
  view: ListView;
  page: EntryPage;
}): ReactNode {
  const { t } = useTranslation(['registers', 'review']);
  const { term, label, value } = useTerms();
  const nameOf = useNameOf();
  function wordsOf(tag: string, group: string): string {
    const rest = tag.slice(group.length + 1);
    if (tag === 'open' || tag === 'overdue') return t(tag === 'open' ? 'list.current' : 'list.overdue');
    if (group === 'owner') return nameOf(people.find(({ id }) => id === rest) ?? { id: rest, name: null });
    if (group === 'flag') return term(`flags.${rest}`);
    return register.fields[group]?.kind === 'flag' ? label(group) : value(register, group, rest);
  }
  function filterBy(group: string): ReactNode {
    const chosen = view.filters[group];
    const inUse = Object.keys(counts).filter((tag) => tag.startsWith(`${group}:`));
    const tags = new Set([
      ...(group === 'state' ? ['open', 'overdue'] : []),
      ...inUse.slice(-MOST_OPTIONS),
      ...(chosen ? [chosen] : []),
    ]);
    const name = label(group === 'flag' ? 'flags' : group);
    const options = [...tags].map((tag) => ({
      value: tag,
      label: t('review:findings.option', { label: wordsOf(tag, group), total: counts[tag] ?? 0 }),
    }));
    return (
      tags.size > 0 && (
        <Select
          key={group}
          aria-label={name}
          className={WIDTH}
          value={chosen ?? ANY}
          onValueChange={(tag) => view.filter(group, tag === ANY ? undefined : tag)}
          options={[{ value: ANY, label: t('pair', { name, value: t('list.all') }) }, ...options]}
        />
      )
    );
  }
  const own = Object.keys(register.fields).filter((name) => register.fields[name]?.filter);
  const sorts = SORTS.filter((sort) => sort !== 'score' || register.products);
  return (
    <div className="grid grid-cols-2 gap-2 sm:flex sm:flex-wrap">
      <SearchInput
        className="col-span-2 grow sm:basis-40"
        label={t('list.search')}
        maxLength={200}
        value={view.search}
        onChange={({ target }) => view.change({ search: target.value })}
      />
      {['state', 'owner', ...own, 'flag'].map(filterBy)}
      <Select
        aria-label={t('list.sort')}
        className={WIDTH}
        value={view.sort}
        onValueChange={(sort) => view.change({ sort })}
        options={sorts.map((sort) => ({ value: sort, label: t(`list.sorts.${sort}`) }))}
      />
    </div>
  );
}
