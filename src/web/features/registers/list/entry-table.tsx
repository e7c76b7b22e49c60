import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Register } from '../../../../contract/registers/declaration.js';
import type { Entry } from '../../../../contract/registers/replies.js';
import { DueTime } from '../../../shared/work/due-time.js';
import { useNameOf } from '../../../shared/work/people.js';
import { Directed } from '../../../ui/directed.js';
import { Checkbox } from '../../../ui/forms/checkbox.js';
import { Table } from '../../../ui/table.js';
import { FlagBadges, ScoreBadge } from '../badges.js';
import { entryPath } from '../paths.js';
import { useTerms } from '../use-terms.js';

interface EntryTableProps {
  register: Register;
  entries: Entry[];
  selected: string[];
  onSelect(ids: string[]): void;
}

function Due({ due }: Pick<Entry, 'due'>): ReactNode {
  return (
    due?.at && (
      <div>
        <DueTime {...due} at={due.at} />
        <p className="text-xs text-muted-foreground">{due.label}</p>
      </div>
    )
  );
}

/** On a phone each entry is one cell. */
export function EntryTable({ register, entries, selected, onSelect }: EntryTableProps): ReactNode {
  const { t } = useTranslation('registers');
  const { term, label, value } = useTerms();
  const nameOf = useNameOf();
  const own = Object.keys(register.fields).filter((name) => register.fields[name]?.column);
  const columns = [...Object.keys(register.products ?? {}), ...own];
  const cell = ({ scores, values }: Entry, name: string): ReactNode =>
    scores[name] ? (
      <ScoreBadge key={name} score={scores[name]} />
    ) : (
      <Directed key={name}>{value(register, name, values[name])}</Directed>
    );
  return (
    <Table
      label={term(`registers.${register.name}.name`)}
      className="[&_:is(th,td)]:px-3 [&_:is(th,td)]:py-2.5 max-lg:[&_tr>:nth-child(n+3)]:hidden"
    >
      <thead>
        <tr>
          <td className="w-10">
            <Checkbox
              className="align-middle"
              aria-label={t('list.selectPage')}
              checked={selected.length === entries.length}
              onCheckedChange={(isOn) => onSelect(isOn ? entries.map(({ id }) => id) : [])}
            />
          </td>
          {['title', ...columns, 'state', 'due'].map((name) => (
            <th key={name} scope="col">
              {label(name)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => (
          <tr key={entry.id} className="hover:bg-surface">
            <td>
              <Checkbox
                className="align-middle"
                aria-label={t('list.select', { name: entry.reference })}
                checked={selected.includes(entry.id)}
                onCheckedChange={(isOn) =>
                  onSelect(isOn ? [...selected, entry.id] : selected.filter((id) => id !== entry.id))
                }
              />
            </td>
            <td className="space-y-1 lg:w-2/6 lg:min-w-56">
              <Link to={entryPath(entry)} preload={false} className="block font-medium wrap-anywhere hover:underline">
                <Directed>{entry.title}</Directed>
              </Link>
              <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted-foreground">
                <bdi dir="ltr">{entry.reference}</bdi>
                <Directed>{nameOf(entry.owner)}</Directed>
                <span className="contents lg:hidden">
                  <span>{term(`states.${entry.state}`)}</span>
                  {columns.map((name) => (entry.scores[name] ?? entry.values[name]) !== undefined && cell(entry, name))}
                </span>
                <FlagBadges flags={entry.flags} />
              </p>
              <div className="lg:hidden">
                <Due due={entry.due} />
              </div>
            </td>
            {columns.map((name) => (
              <td key={name} className="max-w-48 wrap-break-word">
                {cell(entry, name)}
              </td>
            ))}
            <td>{term(`states.${entry.state}`)}</td>
            <td>
              <Due due={entry.due} />
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
