import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Alert } from '../../ui/alert.js';
import { Button } from '../../ui/button.js';
import { Directed } from '../../ui/directed.js';
import { Progress } from '../../ui/progress.js';
import { SignUpLink } from '../site/sign-up-link.js';
import { UpgradeLink } from '../site/upgrade-link.js';
import { describeFailure } from './describe-failure.js';
import { Markdown } from './messages/markdown.js';
import { BotFrame, UserMessage } from './messages/message-frames.js';
import type { Thread } from './use-thread.js';

/** The turn that the server has not stored: still under way, or failed. */
export function OpenTurn({ thread, name }: { thread: Thread; name: string }): ReactNode {
  const { t } = useTranslation(['chat', 'common']);
  if (!thread.open) return null;
  const { turn, startedAt, error, progress } = thread.open;
  const failure = error && describeFailure(error, turn.kind);
  const isReview = turn.kind === 'review';
  const retry = (
    <Button variant="outline" size="sm" onClick={() => thread.take(turn)}>
      {t('common:retry')}
    </Button>
  );
  return (
    <>
      {!isReview && <UserMessage text={turn.text} at={startedAt} />}
      <BotFrame name={name} startsTurn={isReview}>
        {failure ? (
          <Alert
            tone={failure.tone}
            title={isReview && <Directed>{turn.text}</Directed>}
            action={failure.retryable && retry}
          >
            {failure.text} {failure.signUpUrl && <SignUpLink to={failure.signUpUrl} />}
            {failure.upgradeUrl && <UpgradeLink to={failure.upgradeUrl} />}
          </Alert>
        ) : (
          <>
            {progress.text && <Markdown text={progress.text} />}
            <p className="flex flex-wrap items-center gap-x-2 wrap-anywhere text-muted-foreground">
              <LoaderCircle className="animate-spin" />
              {isReview ? t('reviewing', { name, file: turn.text }) : t('thinking', { name })}
              {progress.stage && <span className="text-xs">{t(`stages.${progress.stage}`)}</span>}
            </p>
            {isReview && (
              <Progress
                value={(progress.share ?? 0) * 100}
                label={t(`stages.${progress.stage ?? 'reading'}`)}
                className="max-w-sm"
              />
            )}
          </>
        )}
      </BotFrame>
    </>
  );
}
