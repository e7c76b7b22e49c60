import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Person } from '../../../../contract/documents/library.js';
import type { Register, Value } from '../../../../contract/registers/declaration.js';
import { api } from '../../../lib/api.js';
import { usePortalUser } from '../../../shared/portal/use-portal-user.js';
import { OwnerField } from '../../../shared/work/people.js';
import { refresh } from '../../../shared/work/queries.js';
import { Button } from '../../../ui/button.js';
import { Field } from '../../../ui/forms/field.js';
import { FormDialog } from '../../../ui/forms/form-dialog.js';
import { Select } from '../../../ui/forms/select.js';
import { Confirm } from '../../../ui/overlays/confirm.js';
import { StateField } from '../state-field.js';
import { useTerms } from '../use-terms.js';
import { ValueField } from '../value-field.js';

const BULK_KINDS = ['choice', 'score', 'day', 'flag'];

interface SelectionBarProps {
  register: Register;
  ids: string[];
  people: Person[];
  onDone(): void;
}

export function SelectionBar({ register, ids, people, onDone }: SelectionBarProps): ReactNode {
  const { t } = useTranslation(['registers', 'common']);
  const { label } = useTerms();
  const me = usePortalUser();
  const [name, setName] = useState('owner');
  const [values, setValues] = useState<Partial<Record<string, Value | null>>>({
    owner: me.id,
    state: register.states[0],
  });
  const value = values[name] ?? null;
  const set = (next: Value | null) => setValues({ ...values, [name]: next });
  const field = register.fields[name];
  const own = Object.entries(register.fields).flatMap(([each, { kind }]) => (BULK_KINDS.includes(kind) ? each : []));
  async function send(action: 'bulk' | 'bulk-delete', body: object): Promise<undefined> {
    await api.post(`/api/registers/${register.name}/${action}`, { ids, ...body });
    await refresh();
    onDone();
  }
  const change = field ? { values: { [name]: value } } : { [name === 'owner' ? 'ownerId' : name]: value };
  const summary = t('bulk.selected', { total: ids.length });
  return (
    <div className="sticky top-2 z-10 flex flex-wrap items-center gap-2 rounded-lg border bg-card px-3 py-2 shadow-float">
      <p role="status" className="me-auto font-medium">
        {summary}
      </p>
      <FormDialog
        title={t('bulk.edit')}
        description={summary}
        submitLabel={t('save')}
        action={() => send('bulk', { change })}
        trigger={<Button size="sm">{t('bulk.edit')}</Button>}
      >
        <Field label={t('bulk.field')}>
          <Select
            value={name}
            onValueChange={setName}
            options={['owner', 'state', 'nextReview', ...own].map((each) => ({ value: each, label: label(each) }))}
          />
        </Field>
        {name === 'owner' && <OwnerField people={people} current={me} chosenId={String(value)} onChoose={set} />}
        {name === 'state' && <StateField register={register} value={String(value)} onChange={set} />}
        {name !== 'owner' && name !== 'state' && (
          <ValueField name={name} field={field ?? { kind: 'day' }} value={value} onChange={set} />
        )}
      </FormDialog>
      <Confirm
        title={t('bulk.deleteTitle')}
        description={t('entry.deleteHint')}
        confirmLabel={t('common:delete')}
        onConfirm={() => send('bulk-delete', {})}
        trigger={
          <Button variant="outline" size="sm">
            {t('common:delete')}
          </Button>
        }
      />
    </div>
  );
}
