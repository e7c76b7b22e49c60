import { useMutation } from '@tanstack/react-query';
import { Ellipsis } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Conversation, MAX_TYPED_TITLE_CHARACTERS } from '../../../../contract/chat/conversations.js';
import { describeError } from '../../../lib/describe-error.js';
import { saveFile } from '../../../lib/download.js';
import { queryClient } from '../../../lib/query-client.js';
import { toast } from '../../../lib/toast.js';
import { useFormat } from '../../../lib/use-format.js';
import { Button } from '../../../ui/button.js';
import { ActionForm, type FormValues } from '../../../ui/forms/action-form.js';
import { Field } from '../../../ui/forms/field.js';
import { Input } from '../../../ui/forms/input.js';
import { Dialog } from '../../../ui/overlays/dialog.js';
import { DropdownMenu, DropdownMenuItem } from '../../../ui/overlays/dropdown-menu.js';
import { useStatus } from '../../use-status.js';
import { CONVERSATIONS_KEY, listMessages, renameConversation } from './use-conversations.js';

export function ConversationMenu({ id, title }: Pick<Conversation, 'id' | 'title'>): ReactNode {
  const { t } = useTranslation(['chat', 'common']);
  const format = useFormat();
  const assistant = useStatus()?.assistantName ?? t('common:product');
  const [isRenaming, setRenaming] = useState(false);

  const rename = async (values: FormValues) => {
    await renameConversation(id, values.title ?? '');
    await queryClient.invalidateQueries({ queryKey: CONVERSATIONS_KEY });
    setRenaming(false);
  };
  const exporting = useMutation({
    mutationFn: () => listMessages(id),
    onSuccess(messages) {
      const turns = messages.map(
        ({ sender, timestamp, content }) =>
          `## ${sender === 'user' ? t('you') : assistant}, ${format.dateTime(timestamp)}\n\n${content}`,
      );
      const text = [`# ${title}`, ...turns, t('common:site.disclaimer')].join('\n\n');
      saveFile(
        new Blob([`${text}\n`], { type: 'text/markdown' }),
        `${
          title
            .replace(/[^\p{L}\p{N}]+/gu, ' ')
            .trim()
            .slice(0, 60) || 'chat'
        }.md`,
      );
    },
    onError: (error) => toast({ tone: 'danger', title: t('actions.failed'), description: describeError(error) }),
  });

  const trigger = (
    <Button
      variant="ghost"
      size="icon-sm"
      aria-label={t('conversations.more', { title })}
      className="pointer-fine:not-group-focus-within:not-group-hover:opacity-0"
    >
      <Ellipsis />
    </Button>
  );
  return (
    <>
      <DropdownMenu trigger={trigger}>
        <DropdownMenuItem onSelect={() => setRenaming(true)}>{t('conversations.rename')}</DropdownMenuItem>
        <DropdownMenuItem onSelect={() => exporting.mutate()}>{t('conversations.export')}</DropdownMenuItem>
      </DropdownMenu>
      <Dialog title={t('conversations.rename')} className="max-w-md" open={isRenaming} onOpenChange={setRenaming}>
        <ActionForm submitLabel={t('conversations.rename')} action={rename} draftKey={`title.${id}`}>
          <Field label={t('conversations.name')}>
            <Input name="title" dir="auto" required maxLength={MAX_TYPED_TITLE_CHARACTERS} defaultValue={title} />
          </Field>
        </ActionForm>
      </Dialog>
    </>
  );
}
