import { useNavigate, useSearch } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { PLANS } from '../../../contract/commerce/plans.js';
import { cn } from '../../lib/cn.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import { usePageTitle } from '../../lib/use-page-title.js';
import { Composer } from '../../shared/chat/composer.js';
import { ConversationDrawer } from '../../shared/chat/conversations/conversation-drawer.js';
import { ConversationList } from '../../shared/chat/conversations/conversation-list.js';
import { MessageList } from '../../shared/chat/messages/message-list.js';
import { ModelNotice } from '../../shared/chat/model-notice.js';
import { SettingsToggle } from '../../shared/chat/settings-toggle.js';
import { useThread } from '../../shared/chat/use-thread.js';
import { DemoBanner } from '../../shared/demo/demo-banner.js';
import { useEmbed } from '../../shared/embed/use-embed.js';
import { ReviewCard } from '../../shared/review/review-card.js';
import type { ReviewOrder } from '../../shared/review/review-form.js';
import { type HomeSearch, NEW_CHAT } from '../../shared/site/home-search.js';
import { track } from '../../shared/track.js';
import { useStatus } from '../../shared/use-status.js';
import { useVoice } from '../../shared/voice/use-voice.js';
import { MicrophoneButton, OutputButton, VoiceNotice } from '../../shared/voice/voice-controls.js';
import { AttachButton } from './attach-button.js';
import { ChatHeader } from './chat-header.js';
import { questionTurn, reviewTurn, useUsage } from './public-chat-api.js';
import { PublicSettings } from './public-settings.js';
import { PublicWelcome } from './public-welcome.js';
import { UsageLine } from './usage-line.js';
import { useChatSettings } from './use-chat-settings.js';
import { useFileDrop } from './use-file-drop.js';

export function ChatPanel(): ReactNode {
  // The review's strings load with the chat's, so that opening the card does not blank the panel.
  const { t } = useTranslation(['chat', 'common', 'review', 'voice']);
  const search: HomeSearch = useSearch({ strict: false });
  const navigate = useNavigate();
  const embed = useEmbed().data;
  const status = useStatus();
  const name = embed?.name ?? status?.assistantName ?? t('common:product');
  const usage = useUsage();
  usePageTitle(t('title'));

  const [draft, setDraft] = useKeptState('draft.public', '');
  const [showsReview, setShowsReview] = useState(Boolean(search.review));
  const [showsSettings, setShowsSettings] = useState(false);
  const [settings, changeSettings] = useChatSettings();
  const { responseLanguage: language, inputLanguage, options } = settings;
  const voice = useVoice({
    route: '/api/tts',
    responseLanguage: language,
    inputLanguage,
    onDictated: (text) => setDraft(`${draft} ${text}`.trim()),
  });
  const [file, setFile] = useState<File>();

  const conversationId = search.chat === NEW_CHAT ? undefined : search.chat;
  const show = (chat: string) => navigate({ to: '/', search: { ...search, chat, review: undefined }, replace: true });
  const thread = useThread(conversationId, show, voice.read);

  const select = (id = NEW_CHAT) => {
    thread.dismiss();
    setShowsReview(false);
    void show(id);
  };
  const ask = (content: string) => {
    setShowsReview(false);
    thread.take(questionTurn({ content, language, ...options, instanceId: search.instance }));
  };
  const attach = (chosen: File) => {
    setFile(chosen);
    setShowsReview(true);
  };
  useFileDrop(attach);
  const toggleReview = () => {
    track('document_review_toggle');
    setShowsReview(!showsReview);
    setShowsSettings(false);
  };
  const review = (order: ReviewOrder) => {
    setFile(undefined);
    setShowsReview(false);
    thread.take(reviewTurn(order, language));
  };
  const list = { currentId: conversationId, onSelect: select };

  return (
    <div className={cn('fixed inset-0 z-40', !search.embed && 'bg-overlay md:p-4 xl:p-6')}>
      <main
        className={cn(
          'mx-auto flex h-full animate-appear flex-col overflow-clip bg-background',
          !search.embed && 'max-w-7xl md:rounded-2xl md:border md:shadow-float',
        )}
      >
        <ChatHeader
          name={name}
          embedded={Boolean(search.embed)}
          drawer={<ConversationDrawer {...list} className="md:hidden" />}
          showsReview={showsReview}
          onToggleReview={toggleReview}
          status={voice.status === 'ready' ? undefined : t(`voice:statuses.${voice.status}`)}
          settingsToggle={
            <SettingsToggle
              open={showsSettings}
              onToggle={() => {
                setShowsSettings(!showsSettings);
                setShowsReview(false);
              }}
            />
          }
        />
        {usage.data?.demoLinkId && <DemoBanner />}
        {showsSettings && (
          <PublicSettings
            settings={settings}
            onChange={changeSettings}
            voice={voice}
            showsReview={showsReview}
            onToggleReview={toggleReview}
          />
        )}
        <div className="flex min-h-0 grow">
          <div className="hidden w-68 shrink-0 flex-col border-e bg-surface md:flex">
            <ConversationList {...list} />
          </div>
          <div className="flex min-w-0 grow flex-col">
            <MessageList
              onNewChat={() => select()}
              thread={thread}
              name={name}
              onAsk={ask}
              onReview={review}
              welcome={!showsReview && <PublicWelcome name={name} greeting={embed?.greeting} onAsk={ask} />}
            >
              {showsReview && (
                <ReviewCard
                  file={file}
                  onFileChange={setFile}
                  maxPages={usage.data && PLANS[usage.data.plan].pagesLimit}
                  remaining={usage.data?.documentReviewsRemaining}
                  busy={thread.busy}
                  onStart={review}
                  onHide={() => setShowsReview(false)}
                />
              )}
            </MessageList>
            <div className="mx-auto w-full max-w-3xl space-y-2 px-4 pb-3 sm:px-6">
              <ModelNotice />
              <VoiceNotice voice={voice} name={name} />
              <Composer
                value={draft}
                onChange={setDraft}
                onSend={ask}
                busy={thread.busy}
                onStop={thread.stop}
                trailing={
                  settings.advanced && (
                    <>
                      <MicrophoneButton voice={voice} name={name} />
                      <OutputButton voice={voice} />
                    </>
                  )
                }
                leading={<AttachButton onChoose={attach} />}
              />
              {!embed && !usage.data?.demoLinkId && <UsageLine />}
            </div>
          </div>
        </div>
      </main>
    </div>
  );
}
