import { Eye, EyeOff } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_NAME_LENGTH, PASSWORD_LENGTH } from '../../../contract/accounts/account-rules.js';
import { Button } from '../../ui/button.js';
import { Field } from '../../ui/forms/field.js';
import { Input } from '../../ui/forms/input.js';

type FieldProps = ComponentProps<'input'> & { label?: string; hint?: string };

export function EmailField({ label, hint, ...input }: FieldProps): ReactNode {
  const { t } = useTranslation('accounts');
  return (
    <Field label={label ?? t('email')} hint={hint}>
      <Input name="email" type="email" autoComplete="email" dir="ltr" required {...input} />
    </Field>
  );
}

export function NameField({ label, hint, ...input }: FieldProps): ReactNode {
  const { t } = useTranslation('accounts');
  return (
    <Field label={label ?? t('fullName')} hint={hint}>
      <Input
        name="name"
        autoComplete={label ? 'off' : 'name'}
        dir="auto"
        maxLength={MAX_NAME_LENGTH}
        required
        {...input}
      />
    </Field>
  );
}

export function CodeField({ label, hint, ...input }: FieldProps): ReactNode {
  const { t } = useTranslation('accounts');
  return (
    <Field label={label ?? t('login.code')} hint={hint}>
      <Input
        name="code"
        autoComplete="one-time-code"
        autoCapitalize="off"
        spellCheck={false}
        dir="ltr"
        required
        {...input}
      />
    </Field>
  );
}

export function PasswordField({ label, hint, ...input }: FieldProps): ReactNode {
  const { t } = useTranslation('accounts');
  const [shown, setShown] = useState(false);
  return (
    <Field label={label ?? t('password')} hint={hint}>
      <div className="relative">
        <Input
          name="password"
          type={shown ? 'text' : 'password'}
          autoComplete="current-password"
          className="pe-10"
          required
          {...input}
        />
        <Button variant="ghost" size="icon-sm" className="absolute end-1 top-1" onClick={() => setShown(!shown)}>
          {shown ? <EyeOff /> : <Eye />}
          <span className="sr-only">{t(shown ? 'hidePassword' : 'showPassword')}</span>
        </Button>
      </div>
    </Field>
  );
}

export function NewPasswordField(props: FieldProps): ReactNode {
  const { t } = useTranslation('accounts');
  const { min } = PASSWORD_LENGTH;
  return <PasswordField autoComplete="new-password" minLength={min} hint={t('passwordHint', { min })} {...props} />;
}
