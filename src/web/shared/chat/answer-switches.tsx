import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Field } from '../../ui/forms/field.js';
import { Switch } from '../../ui/forms/switch.js';
import { useStatus } from '../use-status.js';

export interface AnswerOptions {
  webSearch: boolean;
  citations: boolean;
  followUps: boolean;
}

export const DEFAULT_ANSWER_OPTIONS: AnswerOptions = { webSearch: false, citations: true, followUps: true };

interface AnswerSwitchesProps {
  options: AnswerOptions;
  onChange(options: AnswerOptions): void;
  paid: boolean;
}

export function AnswerSwitches({ options, onChange, paid }: AnswerSwitchesProps): ReactNode {
  const { t } = useTranslation('chat');
  const canSearch = useStatus()?.webSearch ?? false;
  return (['webSearch', 'citations', 'followUps'] as const).map((name) => {
    const unconfigured = name === 'webSearch' && !canSearch;
    const usable = paid && !unconfigured;
    const label = t(`switches.${name}`);
    return (
      <Field
        key={name}
        inline
        label={paid ? label : t('switches.paidOnly', { label })}
        hint={t(unconfigured ? 'switches.unconfigured' : `switches.${name}Hint`)}
      >
        <Switch
          checked={usable && options[name]}
          disabled={!usable}
          onCheckedChange={(on) => onChange({ ...options, [name]: on })}
        />
      </Field>
    );
  });
}
