import { listMembers } from '../accounts/list-members.js';
import type { Scope } from '../platform/access/authorize.js';
import { readInBatches } from '../platform/db/read-in-batches.js';
import type { Keyring } from '../platform/keys/cipher.js';
import { readPlain } from '../platform/keys/create-sealer.js';
import { listTenantTables, openSealed, type TenantTable } from '../platform/keys/sealed-columns.js';
import type { Store } from '../platform/store.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';

type Row = Record<string, unknown>;

/** Digests of credentials are of no use to the organisation, and of some to a thief. */
const CREDENTIAL = /token|secret|digest|_key$/;

function openRow(keyring: Keyring, table: TenantTable, row: Row): Row {
  const opened = Object.entries(row).flatMap(([column, stored]) => {
    const value =
      stored && table.sealed.includes(column) ? readPlain(openSealed(keyring, table, column, row).plain) : stored;
    // Bytes are search vectors, which the text can rebuild, and uploaded files, which have downloads of their own.
    return CREDENTIAL.test(column) || value instanceof Uint8Array ? [] : [[column, value]];
  });
  return Object.fromEntries(opened);
}

/** An export is no way round a hold: undecided text is left out, and so is whatever the exporter asked and was not given. */
function withoutHeldText({ actor }: Scope, table: TenantTable, row: Row): Row {
  const withheld = table.name === 'held_answers' && (row.status === 'pending' || row.asker_id === actor.id);
  return withheld ? { ...row, body: null } : row;
}

/** Every row of every table that belongs to the organisation, decrypted. */
export async function exportOrganization(store: Store, scope: Scope): Promise<object> {
  const members = await listMembers(store, scope.tenantId);
  return changeTenant(store, scope, async (tx) => {
    const keyring = store.keys.unwrapTenantKeys(scope.tenantId, tx.tenant.keys);
    const tables: Record<string, Row[]> = {};
    for (const table of await listTenantTables(tx.connection)) {
      const opened: Row[] = [];
      for await (const rows of readInBatches(tx.connection, table.name, '*')) {
        opened.push(...rows.map((row) => openRow(keyring, table, withoutHeldText(scope, table, row))));
      }
      tables[table.name] = opened;
    }
    tx.audit('organization.exported', scope.tenantId);
    return { format: 'clauseway-organization/1', exportedAt: new Date(), members, tables };
  });
}
