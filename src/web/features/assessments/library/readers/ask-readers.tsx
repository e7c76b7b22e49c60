import { UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Acknowledgements, MAX_READERS_AT_ONCE } from '../../../../../contract/documents/acknowledgements.js';
import { api } from '../../../../lib/api.js';
import { useKeptState } from '../../../../lib/use-kept-state.js';
import { isolate } from '../../../../shared/work/isolate.js';
import { refresh } from '../../../../shared/work/queries.js';
import { Button } from '../../../../ui/button.js';
import { ActionForm } from '../../../../ui/forms/action-form.js';
import { Field } from '../../../../ui/forms/field.js';
import { Textarea } from '../../../../ui/forms/textarea.js';
import { Dialog } from '../../../../ui/overlays/dialog.js';
import { parseReaders, writeReaders } from './parse-readers.js';

export function AskReadersDialog({
  url,
  list: { suggested, sendsMail },
}: {
  url: `/api/library/versions/${string}/acknowledgements`;
  list: Acknowledgements;
}): ReactNode {
  const { t } = useTranslation('policies');
  const [open, setOpen] = useState(false);
  const [typed, setTyped] = useKeptState<string | null>(`readers.${url}`, null);
  const [showsFault, setShowsFault] = useState(false);
  const text = typed ?? writeReaders(suggested);
  const people = parseReaders(text);
  const wrong = people.find(({ name, email }) => name.length > 200 || (email && !/^[^@]+@[^@]+\.[^@.]+$/.test(email)));
  const fault =
    (people.length > MAX_READERS_AT_ONCE && t('readers.tooMany', { limit: MAX_READERS_AT_ONCE })) ||
    (wrong && t('readers.wrong', { entry: isolate(writeReaders([wrong]).slice(0, 100)) }));
  async function ask(): Promise<void> {
    setShowsFault(Boolean(fault));
    if (fault) return;
    await api.post(url, { people });
    setOpen(false);
    setTyped(null);
    await refresh();
  }
  const trigger = (
    <Button variant="outline" size="sm">
      <UserPlus />
      {t('readers.ask')}
    </Button>
  );
  return (
    <Dialog
      open={open}
      onOpenChange={setOpen}
      trigger={trigger}
      title={t('readers.ask')}
      description={t(sendsMail ? 'readers.byMail' : 'readers.byHand')}
    >
      <ActionForm
        submitLabel={t('readers.submit', { total: people.length })}
        disabled={people.length === 0}
        action={ask}
      >
        <Field label={t('readers.people')} hint={t('readers.peopleHint')} error={showsFault && fault}>
          <Textarea rows={8} value={text} onChange={({ target }) => setTyped(target.value)} />
        </Field>
      </ActionForm>
    </Dialog>
  );
}
