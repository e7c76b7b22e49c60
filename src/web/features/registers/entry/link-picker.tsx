import { Plus, SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { REGISTER_NAMES, type RegisterName } from '../../../../contract/registers/declaration.js';
import { useKeptState } from '../../../lib/use-kept-state.js';
import { useSettled } from '../../../lib/use-settled.js';
import { usePolled } from '../../../shared/work/queries.js';
import { Button } from '../../../ui/button.js';
import { Directed } from '../../../ui/directed.js';
import { Field } from '../../../ui/forms/field.js';
import { SearchInput } from '../../../ui/forms/search-input.js';
import { Select } from '../../../ui/forms/select.js';
import { Dialog } from '../../../ui/overlays/dialog.js';
import { EmptyState, QueryState } from '../../../ui/states.js';
import { useEntries } from '../use-entries.js';
import { USUAL_STANDARD, useStandard, useStandards } from '../use-standards.js';
import { useTerms } from '../use-terms.js';

const MOST_SHOWN = 30;

export interface Target {
  list: 'clauses' | 'documentIds' | 'entryIds';
  key: string;
  label: string;
}

interface SourceProps {
  source: string;
  search: string;
  show(targets: Target[]): ReactNode;
}

const matching = (targets: Target[], search: string): Target[] =>
  targets.filter(({ label }) => label.toLowerCase().includes(search.trim().toLowerCase()));

function Clauses({ source, search, show }: SourceProps): ReactNode {
  return (
    <QueryState query={useStandard(source)}>
      {({ name, themes }) => {
        const clauses = themes.flatMap((theme) => theme.clauses);
        return show(
          matching(
            clauses.map(({ id, title }) => ({
              list: 'clauses',
              key: `${source}:${id}`,
              label: `${name} ${id} ${title}`,
            })),
            search,
          ),
        );
      }}
    </QueryState>
  );
}

function Documents({ search, show }: SourceProps): ReactNode {
  return (
    <QueryState query={usePolled('/api/library/documents')}>
      {({ documents }) =>
        show(
          matching(
            documents.map(({ id, name }) => ({ list: 'documentIds', key: id, label: name })),
            search,
          ),
        )
      }
    </QueryState>
  );
}

function Entries({ source, search, show }: SourceProps): ReactNode {
  return (
    <QueryState query={useEntries(source as RegisterName, { search: useSettled(search) })}>
      {({ entries }) =>
        show(entries.map(({ id, reference, title }) => ({ list: 'entryIds', key: id, label: `${reference} ${title}` })))
      }
    </QueryState>
  );
}

interface LinkPickerProps {
  /** The keys that cannot be chosen. */
  taken: string[];
  onPick(target: Target): void;
}

function Picker({ taken, onPick }: LinkPickerProps): ReactNode {
  const { t } = useTranslation('registers');
  const { term, label } = useTerms();
  const [source, setSource] = useKeptState('registers.linkSource', USUAL_STANDARD);
  const [search, setSearch] = useState('');
  const sources = [
    { value: 'documents', label: label('documents') },
    ...REGISTER_NAMES.map((name) => ({ value: name, label: term(`registers.${name}.name`) })),
    ...(useStandards().data ?? []).map(({ id, name }) => ({ value: id, label: name })),
  ];
  function show(all: Target[]): ReactNode {
    const targets = all.filter(({ key }) => !taken.includes(key)).slice(0, MOST_SHOWN);
    if (targets.length === 0) return <EmptyState icon={SearchX} title={t('list.noMatch')} />;
    return (
      <ul className="h-72 overflow-y-auto">
        {targets.map((target) => (
          <li key={target.key}>
            <button
              type="button"
              className="w-full rounded-md px-2 py-1.5 text-start -outline-offset-2 hover:bg-muted"
              onClick={() => onPick(target)}
            >
              <Directed>{target.label}</Directed>
            </button>
          </li>
        ))}
      </ul>
    );
  }
  const Source =
    source === 'documents' ? Documents : REGISTER_NAMES.some((name) => name === source) ? Entries : Clauses;
  return (
    <div className="space-y-3">
      <Field label={t('links.to')}>
        <Select value={source} onValueChange={setSource} options={sources} />
      </Field>
      <SearchInput
        label={t('list.search')}
        maxLength={200}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <Source source={source} search={search} show={show} />
    </div>
  );
}

export function LinkPicker({ taken, onPick }: LinkPickerProps): ReactNode {
  const { t } = useTranslation('registers');
  const [open, setOpen] = useState(false);
  const trigger = (
    <Button variant="outline" size="sm">
      <Plus />
      {t('links.add')}
    </Button>
  );
  const pick = (target: Target) => {
    onPick(target);
    setOpen(false);
  };
  return (
    <Dialog title={t('links.add')} trigger={trigger} open={open} onOpenChange={setOpen}>
      <Picker taken={taken} onPick={pick} />
    </Dialog>
  );
}
