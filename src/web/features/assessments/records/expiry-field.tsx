import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { RECORD_YEARS, yearsAfter } from '../../../../contract/compliance/records.js';
import { dayFromNow } from '../../../shared/work/days.js';
import { Field } from '../../../ui/forms/field.js';
import { Input } from '../../../ui/forms/input.js';

export function ExpiryField(props: { date: string; value?: string; onChange(day: string): void }): ReactNode {
  const { t } = useTranslation('statement');
  // The record's date may be half typed.
  const date = /^\d{4}-/.test(props.date) && props.date <= dayFromNow() ? props.date : dayFromNow();
  const value = props.value ?? yearsAfter(date, RECORD_YEARS.usual);
  return (
    <Field
      label={t('records.expiresOn')}
      hint={t(value && value < dayFromNow() ? 'records.isPast' : 'records.expiryHint')}
    >
      <Input
        type="date"
        required
        min={date}
        max={yearsAfter(date, RECORD_YEARS.max)}
        value={value}
        onChange={({ target }) => props.onChange(target.value)}
      />
    </Field>
  );
}
