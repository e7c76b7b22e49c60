import i18next from 'i18next';
import type { Fault } from '../../contract/errors.js';
import { FailedCallError } from './api.js';

const t = i18next.getFixedT(null, 'errors');

function describeFault({ field, problem, limit }: Fault): string {
  const path = field.split('.');
  const key = path.findLast((part) => i18next.exists(`errors:fields.${part}`));
  const label = t(`fields.${key as keyof Strings['errors']['fields']}`, { defaultValue: t('anyField') });
  const position = Number(path.at(-1)) + 1;
  const name = position ? t('entry', { label, position }) : label;
  const advice = t(`faults.${problem}`, { limit });
  const format =
    problem === 'invalid'
      ? t(`formats.${key as keyof Strings['errors']['formats']}`, { defaultValue: advice })
      : advice;
  return t('fault', { name, advice: format });
}

/** A sentence for the user. The server's own text comes first, because it names the cause; a schema's never does. */
export function describeError(error: unknown): string {
  if (!(error instanceof FailedCallError)) return t('unknown');
  if (error.status === 0) return t('network');
  if (error.status === 429 || error.status === 504) return t(`statuses.${error.status}`);
  if (error.reply.faults) return [...new Set(error.reply.faults.map(describeFault))].join(' ');
  return error.reply.error ?? t('unknown');
}
