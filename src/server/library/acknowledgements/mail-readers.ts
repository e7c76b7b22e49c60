import { eq } from 'drizzle-orm';
import { READER_LINK_DAYS } from '../../../contract/documents/acknowledgements.js';
import { translator } from '../../../engine/text/translator.js';
import { organizationNames } from '../../accounts/organization-names.js';
import { authorizeSystem } from '../../platform/access/authorize.js';
import type { Job } from '../../platform/jobs/job.js';
import { sendMail } from '../../platform/mail/send-mail.js';
import type { Store } from '../../platform/store.js';
import { changeTenant, readTenant } from '../../platform/tenants/tenant-transaction.js';
import { acknowledgements } from '../tables.js';
import { readReaders } from './read-readers.js';
import { readerLink } from './reader-link.js';

/** Like every mail, it holds no title and no text of a document. One that is refused shows so in the list. */
export const mailReaders: Job<Store, { tenantId: string }> = {
  name: 'mail-readers',
  oneWaitingPer: ({ tenantId }) => tenantId,
  async run(store, { tenantId }, stopping) {
    const scope = await authorizeSystem(store, 'acknowledgements', tenantId);
    const organization = (await organizationNames(store, [tenantId])).get(tenantId) ?? '';
    const waiting = await readTenant(store, scope, (tx) => readReaders(tx, eq(acknowledgements.mail, 'waiting')));
    for (const { id, email = '', language } of waiting) {
      stopping.throwIfAborted();
      const t = translator(language, 'acknowledgements');
      const text = `${t('mail.text', { organization, days: READER_LINK_DAYS })}\n\n${readerLink(store, id)}`;
      const isSent = await sendMail(store, { to: email, subject: t('mail.subject'), text });
      await changeTenant(store, scope, async (tx) => {
        await tx.db
          .update(acknowledgements)
          .set(isSent ? { mail: 'sent', mailedAt: new Date() } : { mail: 'failed' })
          .where(eq(acknowledgements.id, id));
        tx.skipAudit();
      });
    }
  },
};
