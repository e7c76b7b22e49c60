import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Person } from '../../../contract/documents/library.js';
import { Directed } from '../../ui/directed.js';
import { Field } from '../../ui/forms/field.js';
import { Select } from '../../ui/forms/select.js';

export function useNameOf(): (person: Person) => string {
  const { t } = useTranslation('assessments');
  return ({ name }) => name ?? t('formerMember');
}

interface OwnerFieldProps {
  people: Person[];
  /** Shown until one of `people` is chosen; they may have left. */
  current: Person;
  chosenId: string | undefined;
  onChoose(id: string): void;
  /** Why it cannot be changed. */
  lockedHint?: string;
}

export function OwnerField({ people, current, chosenId, onChoose, lockedHint }: OwnerFieldProps): ReactNode {
  const { t } = useTranslation('assessments');
  const nameOf = useNameOf();
  const choices = people.some(({ id }) => id === current.id) ? people : [current, ...people];
  return (
    <Field label={t('owner')} hint={lockedHint}>
      <Select
        value={chosenId ?? current.id}
        disabled={Boolean(lockedHint)}
        onValueChange={onChoose}
        options={choices.map((person) => ({ value: person.id, label: <Directed>{nameOf(person)}</Directed> }))}
      />
    </Field>
  );
}
