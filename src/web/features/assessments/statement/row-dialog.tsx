import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IMPLEMENTATIONS, type StatementChange, type StatementRow } from '../../../../contract/compliance/statement.js';
import type { Person } from '../../../../contract/documents/library.js';
import { MAX_NOTE_CHARACTERS } from '../../../../contract/work/tasks.js';
import { api } from '../../../lib/api.js';
import { ClauseName } from '../../../shared/work/clause-link.js';
import { EditForm, type Theirs } from '../../../shared/work/edit-form.js';
import { useNameOf } from '../../../shared/work/people.js';
import { useEdit } from '../../../shared/work/use-edit.js';
import { Directed } from '../../../ui/directed.js';
import { Field } from '../../../ui/forms/field.js';
import { Select } from '../../../ui/forms/select.js';
import { Textarea } from '../../../ui/forms/textarea.js';
import { Dialog } from '../../../ui/overlays/dialog.js';

interface RowDialogProps {
  url: `/api/assessments/${string}/statement`;
  rows: StatementRow[];
  people: Person[];
  onClose(isSaved: boolean): void;
}

/** Edits one row or many. A field shows a value only where they all agree, and is sent only once it is touched. */
export function RowDialog({ url, rows, people, onClose }: RowDialogProps): ReactNode {
  const { t } = useTranslation(['statement', 'assessments']);
  const nameOf = useNameOf();
  const edit = useEdit<StatementChange['change'], string>(
    `statement.${url}.${rows.map(({ clause }) => clause)}`,
    rows.map(({ revision }) => revision).join(),
  );
  function shared<Value>(read: (row: StatementRow) => Value): Value | undefined {
    const values = new Set(rows.map(read));
    return values.size === 1 ? [...values][0] : undefined;
  }
  const was = shared((row) => row.applicable);
  const {
    applicable = was,
    // The reason for a control is no reason against it.
    reason = applicable === was ? (shared((row) => row.reason) ?? '') : '',
    ownerId = shared((row) => row.owner?.id),
    implementation = shared((row) => row.implementation) ?? undefined,
  } = edit.changes;
  const [first] = rows;
  const placeholder = t(rows.length > 1 ? 'edit.unchanged' : 'assessments:notSet');
  const save = () => {
    const seen = edit.seen.split(',');
    return api.patch(url, {
      rows: rows.map(({ clause }, at) => ({ clause, revision: seen[at] })),
      change: edit.changes,
    });
  };
  const theirs: Theirs = {
    values: rows.slice(0, 5).map((row) => {
      const said = [
        t(row.applicable ? 'applicable' : 'assessments:notApplicable'),
        row.owner && nameOf(row.owner),
        row.implementation && t(`implementations.${row.implementation}`),
        row.reason,
      ];
      return [row.clause, said.filter(Boolean).join(' · ')];
    }),
  };
  return (
    <Dialog
      open
      onOpenChange={() => onClose(false)}
      title={
        first && rows.length === 1 ? (
          <ClauseName clause={first.clause} title={first.title} />
        ) : (
          t('edit.many', { total: rows.length })
        )
      }
    >
      <EditForm
        edit={edit}
        theirs={theirs}
        submitLabel={t('assessments:save')}
        save={save}
        onSaved={() => onClose(true)}
        disabled={Object.keys(edit.changes).length === 0}
      >
        {rows.every(({ canExclude }) => canExclude) && (
          <Field label={t('applicability')}>
            <Select
              value={applicable === undefined ? undefined : applicable ? 'yes' : 'no'}
              placeholder={placeholder}
              onValueChange={(answer) => edit.change({ applicable: answer === 'yes' })}
              options={[
                { value: 'yes', label: t('applicable') },
                { value: 'no', label: t('assessments:notApplicable') },
              ]}
            />
          </Field>
        )}
        {applicable !== false && (
          <div className="grid gap-4 sm:grid-cols-2">
            <Field label={t('assessments:owner')}>
              <Select
                value={people.find(({ id }) => id === ownerId)?.id}
                placeholder={placeholder}
                onValueChange={(id) => edit.change({ ownerId: id })}
                options={people.map((person) => ({ value: person.id, label: <Directed>{nameOf(person)}</Directed> }))}
              />
            </Field>
            <Field label={t('implementation')}>
              <Select
                value={implementation}
                placeholder={placeholder}
                onValueChange={(chosen) => edit.change({ implementation: chosen })}
                options={IMPLEMENTATIONS.map((value) => ({ value, label: t(`implementations.${value}`) }))}
              />
            </Field>
          </div>
        )}
        {applicable !== undefined && (
          <Field
            label={t(applicable ? 'assessments:decision.inclusion' : 'edit.exclusion')}
            hint={t(applicable ? 'edit.inclusionHint' : 'edit.exclusionHint')}
          >
            <Textarea
              required={!applicable && was !== false}
              maxLength={MAX_NOTE_CHARACTERS}
              placeholder={rows.length > 1 && applicable === was ? placeholder : undefined}
              value={reason}
              onChange={({ target }) => edit.change({ reason: target.value })}
            />
          </Field>
        )}
      </EditForm>
    </Dialog>
  );
}
