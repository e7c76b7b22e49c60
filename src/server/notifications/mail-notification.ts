import { eq, sql } from 'drizzle-orm';
import type { NotificationSwitches } from '../../contract/accounts/accounts.js';
import type { NotificationKind } from '../../contract/work/notifications.js';
import { translator } from '../../engine/text/translator.js';
import type { AccountRecord } from '../accounts/find-account.js';
import { listExperts, listMembers } from '../accounts/list-members.js';
import { organizationNames } from '../accounts/organization-names.js';
import type { Job } from '../platform/jobs/job.js';
import { publicLink } from '../platform/mail/public-link.js';
import { type Mail, sendMail } from '../platform/mail/send-mail.js';
import type { Store } from '../platform/store.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { pageFor } from './page-for.js';
import { type NotificationRow, notifications } from './tables.js';

type Switch = keyof NotificationSwitches;

/** Which switch lets a mail through: a member's, and an expert's. */
const SWITCHES: Record<NotificationKind, { member?: Switch; expert?: Switch }> = {
  held: { member: 'reviewAlerts' },
  escalated: { expert: 'criticalAlerts' },
  unattended: { member: 'complianceAlerts' },
  deadline_missed: { member: 'complianceAlerts' },
  expert_deadline_missed: { member: 'complianceAlerts', expert: 'slaWarnings' },
  breach_flagged: { member: 'complianceAlerts' },
  expert_note: { member: 'complianceAlerts' },
  approved: { member: 'reviewAlerts' },
  rejected: { member: 'reviewAlerts' },
  entry_assigned: { member: 'complianceAlerts' },
  entry_due: { member: 'complianceAlerts' },
  task_assigned: { member: 'complianceAlerts' },
  task_due: { member: 'complianceAlerts' },
  row_assigned: { member: 'complianceAlerts' },
};

async function recipientsOf(store: Store, row: NotificationRow): Promise<AccountRecord[]> {
  const { member, expert } = SWITCHES[row.kind];
  const addressed = ({ id, roles }: AccountRecord) =>
    row.audience.includes(`user:${id}`) || roles.some((role) => row.audience.includes(role));
  const members = member
    ? (await listMembers(store, row.tenantId)).filter((account) => addressed(account) && account.notifications[member])
    : [];
  const experts = expert ? (await listExperts(store)).filter((account) => account.notifications[expert]) : [];
  const once = new Map([...members, ...experts].map((account) => [account.id, account]));
  return [...once.values()].filter(({ id }) => id !== row.exceptId && !row.mailedTo.includes(id));
}

/** A mail says what happened in which organisation, and links to it. It holds no question, answer, note or title. */
function writeMail({ settings }: Store, row: NotificationRow, organization: string, reader: AccountRecord): Mail {
  const { email, language } = reader;
  const t = translator(language ?? 'en', 'oversight');
  const { kind, subjectId: requestId, priority } = row;
  const subject = t(`mail.${kind}`);
  const text = [
    t('mail.opening', { subject }),
    organization && t('mail.organization', { organization }),
    priority && t('mail.request', { requestId, priority: t(`priorities.${priority}`) }),
    publicLink(settings, pageFor(row)),
    t('mail.footer'),
  ];
  return { to: email, subject, text: text.filter(Boolean).join('\n\n') };
}

export const mailNotification: Job<Store, { id: string }> = {
  name: 'mail-notification',
  async run(store, { id }) {
    const ours = eq(notifications.id, id);
    const [row] = await acrossTenants(store, 'notification-mail', (db) => db.select().from(notifications).where(ours));
    if (!row || !store.settings.SMTP_URL) return;

    const organization = (await organizationNames(store, [row.tenantId])).get(row.tenantId) ?? '';
    let failed = 0;
    for (const recipient of await recipientsOf(store, row)) {
      if (await sendMail(store, writeMail(store, row, organization, recipient))) {
        const mailedTo = sql`array_append(${notifications.mailedTo}, ${recipient.id})`;
        await acrossTenants(store, 'notification-mail', (db) => db.update(notifications).set({ mailedTo }).where(ours));
      } else failed += 1;
    }
    if (failed > 0) throw new Error(`${failed} mail(s) could not be sent.`);
  },
};
