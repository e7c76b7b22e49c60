import { type KeyboardEvent, type ReactNode, useCallback, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Questionnaire } from '../../../../contract/documents/questionnaires.js';
import { useKeptState } from '../../../lib/use-kept-state.js';
import { usePortalUser } from '../../../shared/portal/use-portal-user.js';
import { Checkbox } from '../../../ui/forms/checkbox.js';
import { SearchInput } from '../../../ui/forms/search-input.js';
import { Select } from '../../../ui/forms/select.js';
import { EmptyState } from '../../../ui/states.js';
import { Table } from '../../../ui/table.js';
import { orderRows, type RowView, VIEWS } from './order-rows.js';
import { lineId, MemoRowLine } from './row-line.js';
import { APPROVE_ID, PANEL_ID, REPLY_ID, RowPanel } from './row-panel.js';
import { SelectionBar } from './selection-bar.js';
import { useLinkedRow } from './use-linked-row.js';

const focusLine = (key: string): void => document.getElementById(lineId(key))?.focus();

export function Review({ form }: { form: Questionnaire }): ReactNode {
  const { t } = useTranslation('questionnaires');
  const { id: userId } = usePortalUser();
  const [view, setView] = useKeptState<RowView>(`form.${form.id}.view`, 'open');
  const [search, setSearch] = useKeptState(`form.${form.id}.search`, '');
  const [currentKey, setCurrentKey] = useKeptState(`form.${form.id}.row`, '');
  const [selected, setSelected] = useState<ReadonlySet<string>>(new Set());
  const rows = useMemo(() => orderRows(form.rows, view, search, userId), [form.rows, view, search, userId]);
  const at = Math.max(
    0,
    rows.findIndex(({ key }) => key === currentKey),
  );
  const current = rows[at];
  // While rows are still being drafted, a less certain one must not take the place of the one that is being read.
  if (current && currentKey === '') setCurrentKey(current.key);
  useLinkedRow(form.rows, current?.key, (key) => {
    setCurrentKey(key);
    if (rows.some((row) => row.key === key)) return;
    setSearch('');
    setView('all');
  });
  const chosen = rows.filter(({ key }) => selected.has(key));

  const toggle = useCallback(
    (key: string) =>
      setSelected((keys) => new Set(keys.has(key) ? [...keys].filter((other) => other !== key) : [...keys, key])),
    [],
  );
  const open = useCallback(
    (key: string) => {
      setCurrentKey(key);
      document.getElementById(PANEL_ID)?.scrollIntoView({ block: 'nearest' });
    },
    [setCurrentKey],
  );
  function moveTo(key: string | undefined): void {
    if (!key) return;
    setCurrentKey(key);
    focusLine(key);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const edit = () => document.querySelector<HTMLElement>(`[data-field=${REPLY_ID}]`)?.focus();
    const actions: Record<string, () => void> = {
      ArrowDown: () => moveTo(rows[at + 1]?.key),
      ArrowUp: () => moveTo(rows[at - 1]?.key),
      Home: () => moveTo(rows[0]?.key),
      End: () => moveTo(rows.at(-1)?.key),
      KeyA: () => document.getElementById(APPROVE_ID)?.click(),
      KeyE: edit,
      KeyX: () => current && toggle(current.key),
    };
    // A keyboard without Latin letters has these in their usual places.
    const action = actions[/^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <Select
          aria-label={t('show')}
          className="w-52"
          value={view}
          options={VIEWS.map((value) => ({ value, label: t(`views.${value}`) }))}
          onValueChange={setView}
        />
        <SearchInput
          label={t('search')}
          className="min-w-40 grow"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <SelectionBar id={form.id} rows={chosen} onDone={() => setSelected(new Set())} />
      </div>
      {current ? (
        <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
          <div className="space-y-2 [&>div]:max-h-[max(20rem,100dvh-20rem)] [&>div]:overflow-y-auto">
            <Table label={t('rows')} onKeyDown={onKeyDown}>
              <thead>
                <tr>
                  <th className="w-0 pe-0">
                    <span className="sr-only">{t('selectAll')}</span>
                    <Checkbox
                      aria-label={t('selectAll')}
                      checked={chosen.length === rows.length}
                      onCheckedChange={(all) => setSelected(new Set(all ? rows.map(({ key }) => key) : []))}
                    />
                  </th>
                  <th>{t(view === 'all' ? 'question' : 'leastCertainFirst')}</th>
                </tr>
              </thead>
              <tbody>
                {rows.map((row) => (
                  <MemoRowLine
                    key={row.key}
                    row={row}
                    isCurrent={row === current}
                    isSelected={selected.has(row.key)}
                    onOpen={open}
                    onToggle={toggle}
                  />
                ))}
              </tbody>
            </Table>
            <p className="text-xs text-muted-foreground max-lg:hidden">{t('keys')}</p>
          </div>
          <RowPanel
            key={current.key}
            form={form}
            row={current}
            onApproved={() => moveTo((rows[at + 1] ?? rows[at - 1])?.key)}
            onLeave={() => focusLine(current.key)}
          />
        </div>
      ) : (
        <EmptyState title={t(form.status === 'answering' ? 'statuses.answering' : 'noRows')} />
      )}
    </>
  );
}
