import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { OWN_ANSWER_LIMITS } from '../../../contract/chat/own-answers.js';
import { Field } from '../../ui/forms/field.js';
import { MultiSelect } from '../../ui/forms/multi-select.js';
import { Select } from '../../ui/forms/select.js';
import { useClauseLabel, useClausesOf, useStandards } from './use-standards.js';

interface ClausePickerProps {
  clauses: string[];
  onChange(clauses: string[]): void;
}

/** The framework only chooses which clauses the menu offers; those of several can be ticked. */
export function ClausePicker({ clauses, onChange }: ClausePickerProps): ReactNode {
  const { t } = useTranslation('own-answers');
  const [framework, setFramework] = useState(clauses[0]?.split(':')[0]);
  const options = useClausesOf(framework).map(({ id, title }) => ({
    value: `${framework}:${id}`,
    label: `${id} ${title}`,
  }));
  return (
    <div className="grid gap-4 sm:grid-cols-[1fr_2fr]">
      <Field label={t('form.framework')}>
        <Select
          value={framework}
          onValueChange={setFramework}
          placeholder={t('form.choose')}
          options={useStandards().map(({ id, name }) => ({ value: id, label: name }))}
        />
      </Field>
      <Field label={t('form.clauses')}>
        <MultiSelect
          values={clauses}
          onValuesChange={onChange}
          options={options}
          labelOf={useClauseLabel()}
          placeholder={t(framework ? 'form.choose' : 'form.frameworkFirst')}
          max={OWN_ANSWER_LIMITS.clauses}
        />
      </Field>
    </div>
  );
}
