import type { RegisterName } from '../../../../contract/registers/declaration.js';
import type { PageQuery, Sort } from '../../../../contract/registers/input.js';
import { useKeptState } from '../../../lib/use-kept-state.js';
import { useSettled } from '../../../lib/use-settled.js';

interface Kept {
  search: string;
  /** By the control that sets it. */
  filters: Partial<Record<string, string>>;
  sort: Sort;
  offset: number;
}

export interface ListView extends Kept {
  /** What to ask the server for, once the typing has paused. */
  query: Omit<PageQuery, 'limit'>;
  /** Goes back to the first page, unless it names another. */
  change(fields: Partial<Kept>): void;
  filter(control: string, tag: string | undefined): void;
}

export function useView(name: RegisterName): ListView {
  const [kept, setKept] = useKeptState<Kept>(`registers.${name}`, {
    search: '',
    filters: { state: 'open' },
    sort: 'newest',
    offset: 0,
  });
  const filter = Object.values(kept.filters).flatMap((tag) => tag ?? []);
  const change = (fields: Partial<Kept>) => setKept((now) => ({ ...now, offset: 0, ...fields }));
  return {
    ...kept,
    query: { search: useSettled(kept.search), sort: kept.sort, filter, offset: kept.offset },
    change,
    filter: (control, tag) => change({ filters: { ...kept.filters, [control]: tag } }),
  };
}
