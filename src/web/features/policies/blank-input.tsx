import type { ChangeEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type BlankField, MAX_BLANK_CHARACTERS } from '../../../contract/documents/templates.js';
import { DAY_LIMITS } from '../../shared/work/days.js';
import { Directed } from '../../ui/directed.js';
import { Field } from '../../ui/forms/field.js';
import { Input } from '../../ui/forms/input.js';
import { Select } from '../../ui/forms/select.js';
import { Textarea } from '../../ui/forms/textarea.js';

interface BlankInputProps {
  blank: BlankField;
  value: string | undefined;
  disabled: boolean;
  onChange(value: string): void;
}

export function BlankInput({
  blank: { type, label, example, choices },
  value,
  disabled,
  onChange,
}: BlankInputProps): ReactNode {
  const { t } = useTranslation('policies');
  const typed = {
    value: value ?? '',
    disabled,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => onChange(target.value),
  };
  const options = choices.map((choice) => ({
    value: choice.value,
    label: <Directed className="max-w-md">{choice.text}</Directed>,
  }));
  return (
    <Field label={<Directed>{label}</Directed>} hint={example && t('form.example', { example })}>
      {choices.length > 0 && (
        <Select
          value={value}
          disabled={disabled}
          placeholder={t('form.choose')}
          options={options}
          onValueChange={onChange}
        />
      )}
      {type === 'passage' && <Textarea maxLength={MAX_BLANK_CHARACTERS.passage} {...typed} />}
      {type === 'text' && <Input dir="auto" maxLength={MAX_BLANK_CHARACTERS.text} {...typed} />}
      {type === 'email' && <Input type="email" dir="ltr" maxLength={MAX_BLANK_CHARACTERS.email} {...typed} />}
      {type === 'date' && <Input type="date" {...DAY_LIMITS} {...typed} />}
    </Field>
  );
}
