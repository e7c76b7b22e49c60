import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { EMPTY_PROFILE, OptionalProfile } from '../../../shared/profile/profile-fields.js';
import { ActionForm, type FormValues } from '../../../ui/forms/action-form.js';
import { Checkbox } from '../../../ui/forms/checkbox.js';
import { Field } from '../../../ui/forms/field.js';
import { EmailField, NameField, NewPasswordField } from '../fields.js';
import { EntryCard } from './entry-card.js';
import { useEnter } from './use-enter.js';

export function SetupPage(): ReactNode {
  const enter = useEnter('/api/auth/setup');
  const [profile, setProfile] = useState(EMPTY_PROFILE);
  const setUp = (values: FormValues) => enter({ ...values, expertAccess: 'expertAccess' in values, profile });
  const { t } = useTranslation('accounts');
  return (
    <EntryCard title={t('setup.title')} description={t('setup.description')}>
      <ActionForm wide submitLabel={t('setup.submit')} action={setUp}>
        <NameField name="organizationName" label={t('organizationName')} />
        <NameField />
        <EmailField />
        <NewPasswordField />
        <Field inline label={t('setup.experts')} hint={t('setup.expertsHint')}>
          <Checkbox name="expertAccess" />
        </Field>
        <OptionalProfile profile={profile} onChange={setProfile} />
      </ActionForm>
    </EntryCard>
  );
}
