import { eq, inArray } from 'drizzle-orm';
import type { Scope } from '../../platform/access/authorize.js';
import { assertCan } from '../../platform/access/can.js';
import { notFound } from '../../platform/api-error.js';
import type { Store } from '../../platform/store.js';
import { changeTenant, type TenantWriter } from '../../platform/tenants/tenant-transaction.js';
import { acknowledgements } from '../tables.js';
import { openVersion } from './open-version.js';
import { keyOf, readReaders } from './read-readers.js';

/** Ends their link, and erases their name and any acknowledgement of this version. */
export function removeReader(store: Store, scope: Scope, { id }: { id: string }): Promise<void> {
  return changeTenant(store, scope, async (tx) => {
    const [reader] = await readReaders(tx, eq(acknowledgements.id, id));
    if (!reader) throw notFound('member');
    const version = await openVersion(tx, reader.versionId);
    assertCan(scope, 'document.circulate', version);
    await tx.db.delete(acknowledgements).where(eq(acknowledgements.id, id));
    tx.audit('document.reader_removed', version.documentId, { versionId: version.id, readerId: id });
  });
}

/** For an erasure, which the caller audits: removes an address from every version. */
export async function forgetReader(tx: TenantWriter, email: string): Promise<void> {
  const ids = (await readReaders(tx)).filter((it) => keyOf(it) === keyOf({ name: '', email })).map(({ id }) => id);
  if (ids.length > 0) await tx.db.delete(acknowledgements).where(inArray(acknowledgements.id, ids));
}
