import { eq } from 'drizzle-orm';
import type { DocumentToAcknowledge } from '../../../contract/documents/acknowledgements.js';
import { isPlainText } from '../../../contract/documents/library.js';
import { decodeText } from '../../../engine/documents/text/decode-text.js';
import { invalidLink } from '../../accounts/links/link-token.js';
import { organizationNames } from '../../accounts/organization-names.js';
import { type OpenFile, readWholeFile } from '../../platform/files/read-file.js';
import type { Store } from '../../platform/store.js';
import { changeTenant, readTenant, type TenantReader } from '../../platform/tenants/tenant-transaction.js';
import { openVersionFile } from '../read-versions.js';
import { acknowledgements } from '../tables.js';
import { assertInForce, openVersion } from './open-version.js';
import { readReaders } from './read-readers.js';
import { followLink } from './reader-link.js';

async function openReading(tx: TenantReader, id: string) {
  const [reader] = await readReaders(tx, eq(acknowledgements.id, id));
  if (!reader) throw invalidLink();
  return { reader, version: await openVersion(tx, reader.versionId) };
}

export async function readByLink(store: Store, token: string): Promise<DocumentToAcknowledge> {
  const { id, scope } = await followLink(store, token);
  const { reader, version, file } = await readTenant(store, scope, async (tx) => {
    const reading = await openReading(tx, id);
    return { ...reading, file: await openVersionFile(tx, reading.version.id) };
  });
  const { fileName, number, standing, status } = version;
  const isShown = standing === 'in_force' && status !== 'failed' && isPlainText(version);
  return {
    organization: (await organizationNames(store, [scope.tenantId])).get(scope.tenantId) ?? '',
    name: reader.name,
    fileName,
    number,
    standing,
    text: isShown ? decodeText(await readWholeFile(store, file)) : undefined,
    acknowledgedAt: reader.acknowledgedAt?.toISOString() ?? null,
  };
}

export async function openFileByLink(store: Store, token: string): Promise<OpenFile> {
  const { id, scope } = await followLink(store, token);
  return readTenant(store, scope, async (tx) => {
    const { version } = await openReading(tx, id);
    assertInForce(version);
    return openVersionFile(tx, version.id);
  });
}

/** A second time changes nothing. */
export async function acknowledge(store: Store, token: string): Promise<DocumentToAcknowledge> {
  const { id, scope } = await followLink(store, token);
  await changeTenant(store, scope, async (tx) => {
    const { reader, version } = await openReading(tx, id);
    if (reader.acknowledgedAt) return;
    assertInForce(version);
    await tx.db.update(acknowledgements).set({ acknowledgedAt: new Date() }).where(eq(acknowledgements.id, id));
    tx.audit('document.acknowledged', version.documentId, {
      versionId: version.id,
      number: version.number,
      readerId: id,
    });
  });
  return readByLink(store, token);
}
