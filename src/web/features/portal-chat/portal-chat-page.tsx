import { useNavigate, useSearch } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { parseManagerId } from '../../../contract/chat/managers.js';
import type { Message } from '../../../contract/chat/messages.js';
import { type Language, parseLanguage } from '../../../contract/languages.js';
import type { ManagerSummary } from '../../../contract/oversight/dashboard.js';
import { readSaved } from '../../lib/storage.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import { usePageTitle } from '../../lib/use-page-title.js';
import { AnswerSwitches, DEFAULT_ANSWER_OPTIONS } from '../../shared/chat/answer-switches.js';
import { Composer } from '../../shared/chat/composer.js';
import { ConversationDrawer } from '../../shared/chat/conversations/conversation-drawer.js';
import { ConversationList } from '../../shared/chat/conversations/conversation-list.js';
import { MessageList } from '../../shared/chat/messages/message-list.js';
import { ModelNotice } from '../../shared/chat/model-notice.js';
import { SettingsPanel, SettingsToggle } from '../../shared/chat/settings-toggle.js';
import { useThread } from '../../shared/chat/use-thread.js';
import { Welcome } from '../../shared/chat/welcome.js';
import { ManagerAvatar } from '../../shared/portal/manager-avatar.js';
import { useManagers } from '../../shared/portal/use-managers.js';
import { useVoice } from '../../shared/voice/use-voice.js';
import { LanguageField, MicrophoneButton, VoiceFields, VoiceNotice } from '../../shared/voice/voice-controls.js';
import { Alert } from '../../ui/alert.js';
import { Badge } from '../../ui/badge.js';
import { Field } from '../../ui/forms/field.js';
import { Select } from '../../ui/forms/select.js';
import { Switch } from '../../ui/forms/switch.js';
import { QueryState } from '../../ui/states.js';
import { enterpriseTurn } from './enterprise-turn.js';
import { ManagerWork } from './manager-work.js';

function StatusBadge({ message }: { message: Message }): ReactNode {
  const { t } = useTranslation('workspace');
  const status = message.humanReview?.status;
  if (status === 'rejected') return null;
  if (status === 'held') return <Badge tone="warning">{t('reviewRequired')}</Badge>;
  return <Badge>{t((message.fit ?? 'answer') === 'answer' ? 'chat.delivered' : 'chat.noDirectAnswer')}</Badge>;
}

function Chat({ managers }: { managers: ManagerSummary[] }): ReactNode {
  const { t } = useTranslation(['workspace', 'chat', 'review', 'voice']);
  const search: { manager?: string; chat?: string } = useSearch({ strict: false });
  const navigate = useNavigate();
  const [draft, setDraft] = useKeptState('draft.portal', '');
  const [showsSettings, setShowsSettings] = useState(false);
  const [options, setOptions] = useKeptState('portalChat.options', DEFAULT_ANSWER_OPTIONS);
  const [language, setLanguage] = useKeptState<Language>(
    'portalChat.language',
    parseLanguage(readSaved('language') ?? navigator.language) ?? 'en',
  );
  const voice = useVoice({
    route: '/api/text-to-speech',
    responseLanguage: language,
    inputLanguage: language,
    onDictated: (text) => setDraft(`${draft} ${text}`.trim()),
  });

  const go = (changes: typeof search) =>
    navigate({ to: '/portal/chat', search: { ...search, ...changes }, replace: true });
  const thread = useThread(search.chat, (chat) => go({ chat }), voice.read);
  // A conversation goes on with whoever answered last, until the person chooses someone else.
  const answeredLast = thread.messages.data?.findLast((message) => message.manager)?.manager;
  const wanted = managers.find(({ id }) => id === (parseManagerId(search.manager) ?? answeredLast));
  const manager = (wanted ?? managers.find(({ enabled }) => enabled) ?? managers[0]) as ManagerSummary;

  const select = (chat?: string) => {
    thread.dismiss();
    void go({ chat, manager: chat ? undefined : manager.id });
  };
  const ask = (query: string) =>
    thread.take(
      enterpriseTurn({
        query,
        aiManager: manager.id,
        userLanguage: language,
        webSearchEnabled: options.webSearch,
        followUpEnabled: options.followUps,
        citationsEnabled: options.citations,
      }),
    );
  const list = { currentId: search.chat, onSelect: select };
  const examples = manager.examples.map((question) => ({ topic: manager.domain, question }));

  return (
    <div className="flex h-full flex-col">
      <div className="flex h-14 shrink-0 items-center gap-3 border-b px-3 sm:px-4">
        <ManagerAvatar id={manager.id} />
        <div className="min-w-0 grow">
          <h1 className="truncate font-semibold">{manager.name}</h1>
          <p className="truncate text-xs text-muted-foreground">{t('chat.tagline')}</p>
        </div>
        {voice.settings.output && (
          <Badge tone="accent" role="status">
            {t(`voice:badges.${voice.status}`)}
          </Badge>
        )}
        <SettingsToggle open={showsSettings} onToggle={() => setShowsSettings(!showsSettings)} />
        <ConversationDrawer {...list} className="xl:hidden" />
      </div>
      {showsSettings && (
        <SettingsPanel>
          <Field label={t('chat.specialist')}>
            <Select
              value={manager.id}
              onValueChange={(id) => go({ manager: id })}
              options={managers.map(({ id, name, enabled }) => ({ value: id, label: name, disabled: !enabled }))}
            />
          </Field>
          <LanguageField label={t('chat.language')} value={language} onChange={setLanguage} />
          <div className="space-y-3">
            <Field inline label={t('voice:talkToMe')} hint={t('voice:interaction')}>
              <Switch
                checked={voice.settings.output}
                onCheckedChange={(on) => voice.change({ input: on, output: on })}
              />
            </Field>
            {voice.settings.output && <VoiceFields voice={voice} third="neutral" />}
          </div>
          <AnswerSwitches options={options} onChange={setOptions} paid />
        </SettingsPanel>
      )}
      <div className="flex min-h-0 grow">
        <div className="hidden w-64 shrink-0 flex-col border-e xl:flex">
          <ConversationList {...list} />
        </div>
        <div className="flex min-w-0 grow flex-col">
          <MessageList
            onNewChat={() => select()}
            thread={thread}
            name={manager.name}
            nameOf={(message) => managers.find(({ id }) => id === message.manager)?.name}
            onAsk={ask}
            renderActions={(message) => <StatusBadge message={message} />}
            welcome={
              <Welcome
                name={manager.name}
                lead={manager.description}
                avatar={<ManagerAvatar id={manager.id} large />}
                work={<ManagerWork manager={manager.id} />}
                examples={examples}
                onAsk={ask}
              />
            }
          />
          <div className="mx-auto w-full max-w-3xl space-y-2 px-4 pb-3 sm:px-6">
            <ModelNotice />
            <VoiceNotice voice={voice} name={manager.name} />
            {!manager.enabled && <Alert tone="warning">{t('chat.disabled')}</Alert>}
            <Composer
              value={draft}
              onChange={setDraft}
              onSend={ask}
              busy={thread.busy || thread.messages.isLoading || !manager.enabled || voice.dictation.listening}
              trailing={<MicrophoneButton voice={voice} name={manager.name} />}
              onStop={thread.stop}
            />
            <p className="text-center text-xs text-muted-foreground">{t('chat.footer')}</p>
          </div>
        </div>
      </div>
    </div>
  );
}

export function PortalChatPage(): ReactNode {
  usePageTitle(useTranslation('portal').t('menu.chat'));
  return <QueryState query={useManagers()}>{(managers) => <Chat managers={managers} />}</QueryState>;
}
