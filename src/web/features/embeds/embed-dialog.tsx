import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Embed, EmbedInput } from '../../../contract/commerce/embeds.js';
import { api } from '../../lib/api.js';
import { ActionForm, type FormValues } from '../../ui/forms/action-form.js';
import { Field } from '../../ui/forms/field.js';
import { Input } from '../../ui/forms/input.js';
import { Textarea } from '../../ui/forms/textarea.js';
import { Dialog } from '../../ui/overlays/dialog.js';

interface EmbedDialogProps {
  /** Left out, the dialog makes a new one. */
  embed?: Embed;
  trigger: ReactElement;
  onSaved(): Promise<unknown>;
}

function EmbedForm({ embed, onSaved }: Omit<EmbedDialogProps, 'trigger'>): ReactNode {
  const { t } = useTranslation('embeds');
  const save = async ({ name = '', greeting = '', origins = '' }: FormValues) => {
    const input: EmbedInput = { name, greeting, origins: origins.match(/[^\s,]+/g) ?? [] };
    await (embed ? api.put(`/api/embeds/${embed.id}`, input) : api.post('/api/embeds', input));
    await onSaved();
  };
  return (
    <ActionForm submitLabel={t('save')} action={save} draftKey={`embed.${embed?.id ?? 'new'}`}>
      <Field label={t('name')}>
        <Input required name="name" dir="auto" maxLength={60} defaultValue={embed?.name} />
      </Field>
      <Field label={t('greeting')} hint={t('greetingHint')}>
        <Textarea name="greeting" dir="auto" maxLength={300} defaultValue={embed?.greeting} />
      </Field>
      <Field label={t('origins')} hint={t('originsHint')}>
        <Textarea required name="origins" dir="ltr" defaultValue={embed?.origins.join('\n')} />
      </Field>
    </ActionForm>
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
