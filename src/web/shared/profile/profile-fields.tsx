import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { DATA_ROLES, PROFILE_LIMITS, type Profile, SECTORS } from '../../../contract/accounts/profile.js';
import { listCountries } from '../../../contract/countries.js';
import { useLanguage } from '../../lib/i18n.js';
import { Field } from '../../ui/forms/field.js';
import { Input } from '../../ui/forms/input.js';
import { MultiSelect } from '../../ui/forms/multi-select.js';
import { Select } from '../../ui/forms/select.js';
import { useStatus } from '../use-status.js';
import { useProfileNames } from './use-profile-names.js';

export const EMPTY_PROFILE: Profile = { frameworks: [], countries: [] };

const UNSAID = 'unsaid';

interface ProfileFieldsProps {
  profile: Profile;
  onChange(profile: Profile): void;
}

export function ProfileFields({ profile, onChange }: ProfileFieldsProps): ReactNode {
  const { t } = useTranslation('profile');
  const language = useLanguage();
  const names = useProfileNames();
  const frameworks = (useStatus()?.standards ?? []).map(({ id, name }) => ({ value: id, label: name }));
  const countries = useMemo(() => {
    const { compare } = new Intl.Collator(language);
    return listCountries()
      .map((value) => ({ value, label: names.country(value) }))
      .sort((a, b) => compare(a.label, b.label));
  }, [language, names]);
  const change = (fields: Partial<Profile>) => onChange({ ...profile, ...fields });
  const unsaid = { value: UNSAID, label: t('unsaid') } as const;
  return (
    <div className="@container">
      <div className="grid gap-4 @lg:grid-cols-2">
        <Field label={t('frameworks')} className="col-span-full">
          <MultiSelect
            values={profile.frameworks}
            onValuesChange={(chosen) => change({ frameworks: chosen })}
            options={frameworks}
            labelOf={names.framework}
            placeholder={t('chooseFrameworks')}
            max={PROFILE_LIMITS.frameworks}
          />
        </Field>
        <Field label={t('countries')} hint={t('countriesHint')} className="col-span-full">
          <MultiSelect
            values={profile.countries}
            onValuesChange={(chosen) => change({ countries: chosen })}
            options={countries}
            labelOf={names.country}
            placeholder={t('chooseCountries')}
            max={PROFILE_LIMITS.countries}
          />
        </Field>
        <Field label={t('employees')}>
          <Input
            type="number"
            min={1}
            max={PROFILE_LIMITS.employees}
            value={profile.employees ?? ''}
            onChange={({ target }) => change({ employees: target.value ? target.valueAsNumber : undefined })}
          />
        </Field>
        <Field label={t('sector')}>
          <Select
            value={profile.sector ?? UNSAID}
            onValueChange={(sector) => change({ sector: sector === UNSAID ? undefined : sector })}
            options={[unsaid, ...SECTORS.map((value) => ({ value, label: t(`sectors.${value}`) }))]}
          />
        </Field>
        <Field label={t('dataRole')} hint={t('dataRoleHint')} className="col-span-full">
          <Select
            value={profile.dataRole ?? UNSAID}
            onValueChange={(role) => change({ dataRole: role === UNSAID ? undefined : role })}
            options={[unsaid, ...DATA_ROLES.map((value) => ({ value, label: t(`dataRoles.${value}`) }))]}
          />
        </Field>
      </div>
    </div>
  );
}

/** For the forms that make an organisation. */
export function OptionalProfile(props: ProfileFieldsProps): ReactNode {
  const { t } = useTranslation('profile');
  return (
    <div className="border-t pt-4">
      <fieldset className="min-w-0">
        <legend className="font-semibold">{t('optional')}</legend>
        <p className="mb-4 text-xs text-muted-foreground">{t('optionalHint')}</p>
        <ProfileFields {...props} />
      </fieldset>
    </div>
  );
}
