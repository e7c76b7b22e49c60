import type { Language } from '../../../contract/languages.js';
import { formatDay, formatNumber } from '../../../engine/report/format-text.js';
import { translator } from '../../../engine/text/translator.js';
import { listExperts } from '../../accounts/list-members.js';
import { publicLink } from '../../platform/mail/public-link.js';
import { type Mail, sendMail } from '../../platform/mail/send-mail.js';
import type { Store } from '../../platform/store.js';
import { listOrganizations } from './govern.js';

interface Waiting {
  organizationName: string;
  pendingReviews: number;
  overdueReviews: number;
}

function writeSummary(waiting: Waiting[], link: string, language: Language): Omit<Mail, 'to'> {
  const t = translator(language, 'oversight');
  const counted = (key: string, count: number): string => t(key, { count, number: formatNumber(count, language) });
  const lines = waiting.map(({ organizationName, pendingReviews, overdueReviews }) =>
    t('mail.summaryLine', {
      organizationName,
      pending: counted('mail.pending', pendingReviews),
      overdue: counted('mail.overdue', overdueReviews),
    }),
  );
  return {
    subject: t('mail.summary', { day: formatDay(new Date(), language) }),
    text: [lines.join('\n') || t('mail.nothingWaiting'), link, t('mail.footer')].join('\n\n'),
  };
}

/** The governance page's counts, for the experts who ask for them. */
export async function mailDailySummary(store: Store): Promise<void> {
  const readers = (await listExperts(store)).filter(({ notifications }) => notifications.dailySummary);
  if (readers.length === 0) return;
  const waiting = (await listOrganizations(store)).filter(({ pendingReviews }) => pendingReviews > 0);
  const link = publicLink(store.settings, '/expert/governance');
  for (const { email, language } of readers) {
    await sendMail(store, { to: email, ...writeSummary(waiting, link, language ?? 'en') });
  }
}
