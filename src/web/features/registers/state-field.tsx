import type { ReactNode } from 'react';
import type { Register } from '../../../contract/registers/declaration.js';
import { Field } from '../../ui/forms/field.js';
import { Select } from '../../ui/forms/select.js';
import { useTerms } from './use-terms.js';

export function StateField({
  register,
  value,
  onChange,
}: {
  register: Register;
  value: string;
  onChange(state: string): void;
}): ReactNode {
  const { term, label } = useTerms();
  const options = register.states.map((state) => ({ value: state, label: term(`states.${state}`) }));
  return (
    <Field label={label('state')}>
      <Select value={value} onValueChange={onChange} options={options} />
    </Field>
  );
}
