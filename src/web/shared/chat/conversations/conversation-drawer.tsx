import { PanelLeft } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../ui/button.js';
import { Sheet } from '../../../ui/overlays/sheet.js';
import { ConversationList } from './conversation-list.js';

/** The conversation list behind a button, for screens with no room for the sidebar. */
export function ConversationDrawer({
  onSelect,
  className,
  ...list
}: ComponentProps<typeof ConversationList> & { className?: string }): ReactNode {
  const { t } = useTranslation('chat');
  const [open, setOpen] = useState(false);
  return (
    <Sheet
      side="start"
      title={t('conversations.title')}
      open={open}
      onOpenChange={setOpen}
      bodyClassName="-mt-3 flex flex-col px-2 py-0"
      trigger={
        <Button variant="ghost" size="icon" aria-label={t('conversations.title')} className={className}>
          <PanelLeft className="rtl:-scale-x-100" />
        </Button>
      }
    >
      <ConversationList
        {...list}
        onSelect={(id) => {
          setOpen(false);
          onSelect(id);
        }}
      />
    </Sheet>
  );
}
