import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Field as Declared, SCORES, type Value } from '../../../contract/registers/declaration.js';
import { MAX_LINE_CHARACTERS, MAX_TEXT_CHARACTERS } from '../../../contract/registers/input.js';
import type { Registers } from '../../../contract/registers/replies.js';
import { DAY_LIMITS } from '../../shared/work/days.js';
import { Checkbox } from '../../ui/forms/checkbox.js';
import { Field } from '../../ui/forms/field.js';
import { Input } from '../../ui/forms/input.js';
import { Select } from '../../ui/forms/select.js';
import { Textarea } from '../../ui/forms/textarea.js';
import { CheckList } from './check-list.js';
import { useTerms } from './use-terms.js';

const UNSET = '-';

interface ControlProps {
  value: Value | null | undefined;
  onChange(value: Value | null): void;
}

/** A time on the reader's own clock, as a moment. */
export const momentOf = (local: string | undefined): string | undefined =>
  local && !Number.isNaN(Date.parse(local)) ? new Date(local).toISOString() : undefined;

function localOf(moment: string): string {
  const date = new Date(moment);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** It keeps its own text while that means the same, since a half-typed year does not survive the way there and back. */
function MomentInput({ value, onChange }: ControlProps): ReactNode {
  const [typed, setTyped] = useState('');
  const shown = typeof value === 'string' ? localOf(value) : '';
  return (
    <Input
      type="datetime-local"
      max="8999-12-31T23:59"
      value={momentOf(typed) === value ? typed : shown}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(momentOf(target.value) ?? null);
      }}
    />
  );
}

function ZoneInput({ value, onChange }: ControlProps): ReactNode {
  const id = useId();
  return (
    <>
      <Input
        dir="ltr"
        list={id}
        value={String(value ?? '')}
        onChange={({ target }) => onChange(target.value || null)}
      />
      <datalist id={id}>
        {Intl.supportedValuesOf('timeZone').map((zone) => (
          <option key={zone} value={zone} />
        ))}
      </datalist>
    </>
  );
}

function Control({
  field: { kind, options = [], scale },
  value,
  onChange,
}: ControlProps & { field: Declared }): ReactNode {
  const { t } = useTranslation();
  const { term } = useTerms();
  const text = String(value ?? '');
  const read = (given: string) => (kind === 'score' || kind === 'count' ? Number(given) : given);
  const bound = {
    value: text,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value ? read(target.value) : null),
  };
  if (kind === 'text')
    return <Textarea className="field-sizing-content max-h-96 min-h-16" maxLength={MAX_TEXT_CHARACTERS} {...bound} />;
  if (kind === 'line') return <Input dir="auto" maxLength={MAX_LINE_CHARACTERS} {...bound} />;
  if (kind === 'count') return <Input type="number" min={0} {...bound} />;
  if (kind === 'day') return <Input type="date" {...DAY_LIMITS} {...bound} />;
  if (kind === 'flag') return <Checkbox checked={value === true} onCheckedChange={(isOn) => onChange(isOn === true)} />;
  if (kind === 'moment') return <MomentInput value={value} onChange={onChange} />;
  if (kind === 'zone') return <ZoneInput value={value} onChange={onChange} />;
  const choices = scale
    ? SCORES.map((score) => ({ value: String(score), label: `${score} ${term(`scales.${scale}.${score}`)}` }))
    : options.map((option) => ({ value: option, label: term(`options.${option}`) }));
  return (
    <Select
      value={text || UNSET}
      onValueChange={(chosen) => onChange(chosen === UNSET ? null : read(chosen))}
      options={[{ value: UNSET, label: t('edit.notSet') }, ...choices]}
    />
  );
}

interface ValueFieldProps extends ControlProps {
  name: string;
  field: Declared;
  laws?: Registers['laws'];
}

/** The labelled control for one declared field, in a grid of two columns. */
export function ValueField({ name, field, laws = [], ...control }: ValueFieldProps): ReactNode {
  const { term, label } = useTerms();
  const { kind, options = [] } = field;
  const hint = term(`hints.${name}`);
  if (kind === 'choices' || kind === 'frameworks') {
    const own = options.map((value) => ({ value, label: term(`options.${value}`) }));
    return (
      <CheckList
        legend={label(name)}
        hint={hint}
        className={kind === 'choices' ? 'sm:grid-cols-2' : 'grid-cols-2 sm:grid-cols-3'}
        options={kind === 'choices' ? own : laws.map(({ id, name }) => ({ value: id, label: name }))}
        chosen={Array.isArray(control.value) ? control.value : []}
        onChange={control.onChange}
      />
    );
  }
  return (
    <Field
      label={label(name)}
      hint={hint}
      inline={kind === 'flag'}
      className={kind === 'text' || kind === 'flag' ? 'col-span-full' : undefined}
    >
      <Control field={field} {...control} />
    </Field>
  );
}
