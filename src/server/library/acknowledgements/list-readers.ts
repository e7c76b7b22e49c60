import { desc, ne } from 'drizzle-orm';
import type { Acknowledgement, Acknowledgements, Reader } from '../../../contract/documents/acknowledgements.js';
import type { Language } from '../../../contract/languages.js';
import { askerOf } from '../../accounts/find-account.js';
import { listMembers } from '../../accounts/list-members.js';
import type { Scope } from '../../platform/access/authorize.js';
import { assertCan, can } from '../../platform/access/can.js';
import type { Store } from '../../platform/store.js';
import { readTenant, type TenantReader } from '../../platform/tenants/tenant-transaction.js';
import { acknowledgements } from '../tables.js';
import { openVersion } from './open-version.js';
import { isOfVersion, keyOf, readReaders, type StoredReader } from './read-readers.js';

export interface VersionInput {
  id: string;
  language: Language;
}

function present({
  id,
  name,
  email,
  askedAt,
  acknowledgedAt,
  mail,
  linkShown,
  expiresAt,
}: StoredReader): Acknowledgement {
  const times = { askedAt: askedAt.toISOString(), acknowledgedAt: acknowledgedAt?.toISOString() ?? null };
  return { id, name, email, ...times, mail, linkShown, expired: !acknowledgedAt && expiresAt < new Date() };
}

/** Those who have not acknowledged first, and then by name. */
export async function presentReaders(tx: TenantReader, { id, language }: VersionInput): Promise<Acknowledgement[]> {
  const { compare } = new Intl.Collator(language);
  const isDone = ({ acknowledgedAt }: Acknowledgement): number => Number(acknowledgedAt !== null);
  return (await readReaders(tx, isOfVersion(id)))
    .map(present)
    .sort((a, b) => isDone(a) - isDone(b) || compare(a.name, b.name));
}

async function readLastAsked(tx: TenantReader, except: string): Promise<Reader[] | undefined> {
  const { versionId, askedAt } = acknowledgements;
  const [last] = await tx.db
    .select({ versionId })
    .from(acknowledgements)
    .where(ne(versionId, except))
    .orderBy(desc(askedAt))
    .limit(1);
  return last && readReaders(tx, isOfVersion(last.versionId));
}

export async function listReaders(store: Store, scope: Scope, input: VersionInput): Promise<Acknowledgements> {
  assertCan(scope, 'document.read');
  // Only those who manage members may see their addresses.
  const members = (can(scope, 'member.read') ? await listMembers(store, scope.tenantId) : [])
    .filter((member) => can(askerOf(member), 'document.read'))
    .map(({ name, email }) => ({ name: name || email, email }));
  return readTenant(store, scope, async (tx) => {
    const version = await openVersion(tx, input.id);
    const people = await presentReaders(tx, input);
    const asked = new Set(people.map(keyOf));
    const suggested = ((await readLastAsked(tx, input.id)) ?? members).filter((person) => !asked.has(keyOf(person)));
    const canManage = can(scope, 'document.circulate', version);
    return { standing: version.standing, people, suggested, canManage, sendsMail: Boolean(store.settings.SMTP_URL) };
  });
}
