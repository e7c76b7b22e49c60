import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { holds, type Register, type Values } from '../../../../contract/registers/declaration.js';
import type { EntryChange } from '../../../../contract/registers/input.js';
import type { EntryDetail, Registers } from '../../../../contract/registers/replies.js';
import { MAX_TITLE_CHARACTERS } from '../../../../contract/work/tasks.js';
import { cn } from '../../../lib/cn.js';
import { usePortalUser } from '../../../shared/portal/use-portal-user.js';
import { EditForm, type Theirs } from '../../../shared/work/edit-form.js';
import { OwnerField, useNameOf } from '../../../shared/work/people.js';
import type { Edit } from '../../../shared/work/use-edit.js';
import { Card } from '../../../ui/card.js';
import { Field } from '../../../ui/forms/field.js';
import { Input } from '../../../ui/forms/input.js';
import { StateField } from '../state-field.js';
import { useTerms } from '../use-terms.js';
import { ValueField } from '../value-field.js';
import { LinkFields } from './link-fields.js';

interface EntryFormProps {
  register: Register;
  /** None for a new one, which begins with `initial`. */
  entry?: EntryDetail;
  initial?: Values;
  choices: Pick<Registers, 'laws' | 'people'>;
  edit: Edit<EntryChange, number | undefined>;
  save(): Promise<unknown>;
  onSaved(): void;
}

/** What a colleague has saved in the fields that this edit touches, and in those of their latest change. */
function useTheirs(register: Register, entry: EntryDetail | undefined, changes: EntryChange): Theirs | undefined {
  const { label, value } = useTerms();
  const nameOf = useNameOf();
  if (!entry) return undefined;
  const { title, state, nextReview, clauses } = entry;
  const saved: Values = {
    ...entry.values,
    title,
    state,
    nextReview: nextReview ?? undefined,
    owner: nameOf(entry.owner),
    clauses,
  };
  const latest = entry.history.find((event) => event.changes)?.changes?.map(({ field }) => field) ?? [];
  const names = new Set([...latest, ...Object.keys({ ...changes, ...changes.values })]);
  const shown = [...names].filter((name) => name in saved || name in register.fields);
  return { by: entry.changedBy, values: shown.map((name) => [label(name), value(register, name, saved[name])]) };
}

export function EntryForm({ register, entry, initial, choices, edit, save, onSaved }: EntryFormProps): ReactNode {
  const { t } = useTranslation('registers');
  const { term, label } = useTerms();
  const me = usePortalUser();
  const { changes, change } = edit;
  const { title = '', state = register.states[0], nextReview } = { ...entry, ...changes };
  const given = Object.entries({ ...initial, ...entry?.values, ...changes.values });
  const values: Values = Object.fromEntries(given.map(([name, value]) => [name, value ?? undefined]));
  const fields = Object.entries(register.fields).filter(
    ([name, { when }]) =>
      holds(when, { state, values }) || entry?.values[name] !== undefined || values[name] !== undefined,
  );
  return (
    <Card className={cn('min-w-0 max-sm:p-4', edit.isStarted && '[&_[type=submit]]:sticky [&_[type=submit]]:bottom-4')}>
      <EditForm
        edit={edit}
        theirs={useTheirs(register, entry, changes)}
        submitLabel={t('save')}
        save={save}
        onSaved={onSaved}
      >
        <Field label={label('title')}>
          <Input
            dir="auto"
            required
            maxLength={MAX_TITLE_CHARACTERS}
            value={title}
            onChange={({ target }) => change({ title: target.value })}
          />
        </Field>
        <div className="grid gap-4 sm:grid-cols-3">
          <StateField register={register} value={state} onChange={(next) => change({ state: next })} />
          <OwnerField
            people={choices.people}
            current={entry?.owner ?? me}
            chosenId={changes.ownerId}
            onChoose={(ownerId) => change({ ownerId })}
          />
          <ValueField
            name="nextReview"
            field={{ kind: 'day' }}
            value={nextReview}
            onChange={(day) => change({ nextReview: day as string | null })}
          />
        </div>
        <div className="grid gap-4 sm:grid-cols-2">
          {fields.map(([name, field]) => (
            <Fragment key={name}>
              {field.heading && (
                <h2 className="col-span-full border-t pt-4 font-semibold">{term(`headings.${field.heading}`)}</h2>
              )}
              <ValueField
                name={name}
                field={field}
                laws={choices.laws}
                value={values[name]}
                onChange={(value) => change({ values: { ...changes.values, [name]: value } })}
              />
            </Fragment>
          ))}
        </div>
        <LinkFields entry={entry} changes={changes} onChange={change} />
      </EditForm>
    </Card>
  );
}
