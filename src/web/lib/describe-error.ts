import i18next from 'i18next';
import { ApiError } from './api.js';

/** A sentence for the user. The server's own text comes first, because it names the cause. */
export function describeError(error: unknown): string {
  const t = i18next.getFixedT(null, 'errors');
  if (!(error instanceof ApiError)) return t('unknown');
  if (error.status === 0) return t('network');
  if (error.status === 429 || error.status === 504) return t(`statuses.${error.status}`);
  return error.reply.error ?? t('unknown');
}
