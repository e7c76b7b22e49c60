import { MessagesSquare, SearchX, SquarePen, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { textDirection } from '../../../../contract/text-direction.js';
import { cn } from '../../../lib/cn.js';
import { useKeptState } from '../../../lib/use-kept-state.js';
import { Button } from '../../../ui/button.js';
import { SearchInput } from '../../../ui/forms/search-input.js';
import { Confirm } from '../../../ui/overlays/confirm.js';
import { EmptyState, QueryState } from '../../../ui/states.js';
import { ConversationMenu } from './conversation-menu.js';
import { deleteConversation, useConversations } from './use-conversations.js';

interface ConversationListProps {
  currentId: string | undefined;
  /** No id means a new chat. */
  onSelect(id?: string): void;
}

const fold = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

export function ConversationList({ currentId, onSelect }: ConversationListProps): ReactNode {
  const { t } = useTranslation(['chat', 'common']);
  const [search, setSearch] = useKeptState('chats.search', '');
  const conversations = useConversations();

  const startNew = () => {
    // Or the search would hide the new chat.
    setSearch('');
    onSelect();
  };
  const remove = async (id: string) => {
    await deleteConversation(id);
    if (id === currentId) startNew();
  };

  return (
    <nav aria-label={t('conversations.title')} className="flex min-h-0 grow flex-col">
      <div className="space-y-2 p-3">
        <Button variant="outline" className="w-full justify-start px-3" onClick={startNew}>
          <SquarePen />
          {t('conversations.new')}
        </Button>
        <SearchInput
          label={t('conversations.search')}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      </div>
      <div className="grow overflow-y-auto px-3 pb-3">
        <QueryState
          query={conversations}
          loadingLabel={t('conversations.loading')}
          empty={<EmptyState icon={MessagesSquare} title={t('conversations.none')} />}
        >
          {(all) => {
            const matches = all.filter(({ title }) => fold(title).includes(fold(search.trim())));
            if (matches.length === 0) return <EmptyState icon={SearchX} title={t('conversations.noMatch')} />;
            return (
              <ul className="space-y-0.5">
                {matches.map(({ id, title }) => (
                  <li
                    key={id}
                    className={cn(
                      'group flex items-center rounded-lg pe-1 hover:bg-muted',
                      id === currentId ? 'bg-muted font-medium' : 'text-muted-foreground',
                    )}
                  >
                    <button
                      type="button"
                      dir={textDirection(title)}
                      title={title}
                      aria-current={id === currentId}
                      className="h-9 min-w-0 grow truncate rounded-lg px-3 text-start -outline-offset-2"
                      onClick={() => onSelect(id)}
                    >
                      {title}
                    </button>
                    <ConversationMenu id={id} title={title} />
                    <Confirm
                      title={t('conversations.confirmDelete')}
                      description={t('conversations.deleteWarning', { title })}
                      confirmLabel={t('common:delete')}
                      onConfirm={() => remove(id)}
                      trigger={
                        <Button
                          variant="ghost"
                          size="icon-sm"
                          aria-label={t('conversations.delete', { title })}
                          className="pointer-fine:not-group-focus-within:not-group-hover:opacity-0"
                        >
                          <Trash2 />
                        </Button>
                      }
                    />
                  </li>
                ))}
              </ul>
            );
          }}
        </QueryState>
      </div>
    </nav>
  );
}
