import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Certificate, PROFILE_LIMITS } from '../../../contract/accounts/profile.js';
import { Button } from '../../ui/button.js';
import { Field } from '../../ui/forms/field.js';
import { Input } from '../../ui/forms/input.js';

interface Props {
  certificates: Certificate[];
  onChange(certificates: Certificate[]): void;
}

export function CertificateFields({ certificates, onChange }: Props): ReactNode {
  const { t } = useTranslation('profile');
  // In UTC, as the server counts days.
  const today = new Date().toISOString().slice(0, 10);
  const change = (at: number, fields: Partial<Certificate>) =>
    onChange(certificates.map((one, place) => (place === at ? { ...one, ...fields } : one)));
  return (
    <div className="border-t pt-4">
      <fieldset className="min-w-0 space-y-4">
        <legend className="mb-0 font-semibold">{t('certificates.title')}</legend>
        <p className="text-xs text-muted-foreground">{t('certificates.hint')}</p>
        {certificates.map(({ name, expiresOn }, at) => (
          <div key={at} className="flex flex-wrap items-end gap-x-4 gap-y-2">
            <Field label={t('certificates.name')} className="grow basis-48">
              <Input
                required
                dir="auto"
                minLength={2}
                maxLength={PROFILE_LIMITS.name}
                value={name}
                onChange={({ target }) => change(at, { name: target.value })}
              />
            </Field>
            <Field label={t('certificates.expiresOn')}>
              <Input
                type="date"
                required
                value={expiresOn}
                onChange={({ target }) => change(at, { expiresOn: target.value })}
              />
            </Field>
            <Button variant="ghost" onClick={() => onChange(certificates.filter((_, place) => place !== at))}>
              {t('certificates.remove')}
            </Button>
            {expiresOn && expiresOn < today && (
              <p className="basis-full text-xs text-muted-foreground">{t('certificates.expired')}</p>
            )}
          </div>
        ))}
        <Button
          variant="outline"
          size="sm"
          disabled={certificates.length >= PROFILE_LIMITS.certificates}
          onClick={() => onChange([...certificates, { name: '', expiresOn: '' }])}
        >
          <Plus />
          {t('certificates.add')}
        </Button>
      </fieldset>
    </div>
  );
}
