import { useTranslation } from 'react-i18next';
import type { Register, Value } from '../../../contract/registers/declaration.js';
import { useFormat } from '../../lib/use-format.js';

export interface RegisterTerms {
  /** Empty where there is no such term. */
  term(key: string): string;
  label(field: string): string;
  value(register: Register, field: string, value: Value | null | undefined): string;
}

/** The names of registers, fields, options and states. */
export function useTerms(): RegisterTerms {
  const { t } = useTranslation('register-terms');
  const format = useFormat();
  const term = (key: string): string => t(key, { defaultValue: '' });
  function value({ fields }: Register, name: string, given: Value | null | undefined): string {
    const kind = fields[name]?.kind;
    if (given === null || given === undefined) return '';
    if (typeof given === 'number') return format.number(given);
    if (typeof given === 'boolean') return term(given ? 'yes' : 'no');
    const write = (item: string): string => {
      if (name === 'state') return term(`states.${item}`);
      if (kind === 'day' || name === 'nextReview') return format.day(item);
      if (kind === 'moment') return format.dateTime(item);
      return kind === 'choice' || kind === 'choices' ? term(`options.${item}`) : item;
    };
    return format.list([given].flat().map(write));
  }
  return { term, label: (field) => term(`fields.${field}`), value };
}
