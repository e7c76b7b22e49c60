import { useMutation } from '@tanstack/react-query';
import { type FormEvent, type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Embed, EmbedInput } from '../../../contract/embeds.js';
import { api } from '../../lib/api.js';
import { describeError } from '../../lib/describe-error.js';
import { Alert } from '../../ui/alert.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Field } from '../../ui/field.js';
import { Input } from '../../ui/input.js';
import { Textarea } from '../../ui/textarea.js';

interface EmbedDialogProps {
  /** Left out, the dialog makes a new one. */
  embed?: Embed;
  trigger: ReactElement;
  onSaved(): Promise<unknown>;
}

function EmbedForm({ embed, onSaved }: Omit<EmbedDialogProps, 'trigger'>): ReactNode {
  const { t } = useTranslation('embeds');
  const saving = useMutation({
    mutationFn: (input: EmbedInput) =>
      embed ? api.put(`/api/embeds/${embed.id}`, input) : api.post('/api/embeds', input),
    onSuccess: onSaved,
  });
  const submit = (event: FormEvent<HTMLFormElement>) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const field = (name: string) => String(form.get(name));
    const origins = field('origins').match(/[^\s,]+/g) ?? [];
    saving.mutate({ name: field('name'), greeting: field('greeting'), origins });
  };
  return (
    <form onSubmit={submit} className="space-y-4">
      <Field label={t('name')}>
        <Input required name="name" dir="auto" maxLength={60} defaultValue={embed?.name} />
      </Field>
      <Field label={t('greeting')} hint={t('greetingHint')}>
        <Textarea name="greeting" dir="auto" maxLength={300} defaultValue={embed?.greeting} />
      </Field>
      <Field label={t('origins')} hint={t('originsHint')}>
        <Textarea required name="origins" dir="ltr" defaultValue={embed?.origins.join('\n')} />
      </Field>
      {saving.error && <Alert tone="danger">{describeError(saving.error)}</Alert>}
      <Button type="submit" loading={saving.isPending}>
        {t('save')}
      </Button>
    </form>
  );
}

export function EmbedDialog({ embed, trigger, onSaved }: EmbedDialogProps): ReactNode {
  const { t } = useTranslation('embeds');
  const [open, setOpen] = useState(false);
  return (
    <Dialog title={t(embed ? 'edit' : 'add')} trigger={trigger} open={open} onOpenChange={setOpen}>
      <EmbedForm embed={embed} onSaved={() => onSaved().then(() => setOpen(false))} />
    </Dialog>
  );
}
