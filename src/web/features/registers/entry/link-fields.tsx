import { Link } from '@tanstack/react-router';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { EntryChange } from '../../../../contract/registers/input.js';
import type { EntryDetail } from '../../../../contract/registers/replies.js';
import { useKeptState } from '../../../lib/use-kept-state.js';
import { clausePath } from '../../../shared/site/clause-path.js';
import { Directed } from '../../../ui/directed.js';
import { IconButton } from '../../../ui/icon-button.js';
import { entryPath } from '../paths.js';
import { useTerms } from '../use-terms.js';
import { LinkPicker, type Target } from './link-picker.js';

const HEADINGS = { clauses: 'clauses', documentIds: 'documents', entryIds: 'entries' } as const;

type Shown = Target & { to?: string; search?: object };

function savedLinks({ clauses, documents, entries }: EntryDetail['links']): Shown[] {
  return [
    ...clauses.map(
      ({ framework, clause, label }): Shown => ({
        list: 'clauses',
        key: `${framework}:${clause}`,
        label,
        to: clausePath(framework, clause),
      }),
    ),
    ...documents.map(
      ({ id, name }): Shown => ({
        list: 'documentIds',
        key: id,
        label: name,
        to: '/portal/library',
        search: { document: id },
      }),
    ),
    ...entries.map(
      (entry): Shown => ({
        list: 'entryIds',
        key: entry.id,
        label: `${entry.reference} ${entry.title}`,
        to: entryPath(entry),
      }),
    ),
  ];
}

interface LinkFieldsProps {
  entry?: EntryDetail;
  changes: EntryChange;
  onChange(changes: EntryChange): void;
}

export function LinkFields({ entry, changes, onChange }: LinkFieldsProps): ReactNode {
  const { t } = useTranslation('registers');
  const { label } = useTerms();
  // The names of links that have yet to be saved.
  const [picked, setPicked] = useKeptState<Target[]>('registers.picked', []);
  const known: Shown[] = [...(entry ? savedLinks(entry.links) : []), ...picked];
  const keysOf = (list: Target['list']) => changes[list] ?? entry?.[list] ?? [];
  const lists = Object.keys(HEADINGS) as Target['list'][];
  function pick(target: Target): void {
    setPicked([...picked, target]);
    onChange({ [target.list]: [...keysOf(target.list), target.key] });
  }
  const row = ({ list, key, label: name, to, search }: Shown) => (
    <li key={key} className="flex items-center justify-between gap-2 wrap-anywhere">
      {to ? (
        <Link to={to} search={search} preload={false} className="link">
          <Directed>{name}</Directed>
        </Link>
      ) : (
        <Directed>{name}</Directed>
      )}
      <IconButton
        size="icon-sm"
        label={t('links.remove', { name })}
        onClick={() => onChange({ [list]: keysOf(list).filter((each) => each !== key) })}
      >
        <X />
      </IconButton>
    </li>
  );
  const group = (heading: string, rows: ReactNode[]) =>
    rows.length > 0 && (
      <div key={heading}>
        <h3 className="text-xs font-medium text-muted-foreground">{heading}</h3>
        <ul>{rows}</ul>
      </div>
    );
  return (
    <section className="space-y-3 border-t pt-4">
      <div className="flex items-center justify-between gap-2">
        <h2 className="font-semibold">{t('links.title')}</h2>
        <LinkPicker taken={[...lists.flatMap(keysOf), entry?.id ?? '']} onPick={pick} />
      </div>
      {lists.map((list) =>
        group(
          label(HEADINGS[list]),
          keysOf(list)
            .flatMap((key) => known.find((each) => each.key === key) ?? [])
            .map(row),
        ),
      )}
      {group(
        t('links.from'),
        (entry?.links.from ?? []).map((other) => (
          <li key={other.id} className="py-1 wrap-anywhere">
            <Link to={entryPath(other)} preload={false} className="link">
              <Directed>{`${other.reference} ${other.title}`}</Directed>
            </Link>
          </li>
        )),
      )}
    </section>
  );
}
