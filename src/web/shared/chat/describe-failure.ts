import i18next from 'i18next';
import { FailedCallError } from '../../lib/api.js';
import { describeError } from '../../lib/describe-error.js';
import type { PendingTurn } from './use-thread.js';

const t = i18next.getFixedT(null, 'chat');

export interface Failure {
  text: string;
  /** Whether sending the same again could succeed. */
  retryable: boolean;
  /** Neither a turn that the user stopped nor a spent allowance is a fault. */
  tone: 'neutral' | 'warning' | 'danger';
  upgradeUrl?: string;
  signUpUrl?: string;
}

function questionText(error: FailedCallError): string {
  const { status, reply } = error;
  if (status === 503) return t('failures.unavailable');
  if (status === 403) return reply.message ?? reply.error ?? t('failures.limit');
  if ([0, 429, 504].includes(status)) return describeError(error);
  return reply.error ? t('failures.other', { error: reply.error }) : t('failures.default');
}

function reviewText(error: FailedCallError): string {
  const namesCause = error.reply.error && error.status !== 500;
  return namesCause ? describeError(error) : t('failures.review');
}

/** What the assistant says when a turn fails. */
export function describeFailure(error: Error, kind: PendingTurn['kind']): Failure {
  if (error.name === 'AbortError') return { text: t('failures.stopped'), retryable: true, tone: 'neutral' };
  if (!(error instanceof FailedCallError))
    return { text: t(kind === 'review' ? 'failures.review' : 'failures.default'), retryable: true, tone: 'danger' };
  return {
    text: kind === 'review' ? reviewText(error) : questionText(error),
    retryable: error.status === 0 || error.status === 429 || error.status >= 500,
    tone: error.reply.showUpgrade ? 'warning' : 'danger',
    signUpUrl: error.reply.signUpUrl,
    upgradeUrl: error.reply.showUpgrade ? error.reply.upgradeUrl : undefined,
  };
}
