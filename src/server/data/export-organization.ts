import { listMembers } from '../accounts/list-members.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { listTenantTables } from '../platform/keys/sealed-columns.js';
import type { Store } from '../platform/store.js';
import type { FileHead } from '../platform/tables.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { LEFT_OUT } from './left-out.js';
import { type Row, readTable } from './read-table.js';

export interface ExportedFile {
  id: string;
  /** In the archive. */
  path: string;
}

/** At four bytes each, a name stays under the 255 bytes that file systems allow. The end is kept, for the extension. */
const LONGEST_NAME = 55;

/** The id in front keeps it distinct, and from being "CON" or "..". */
function pathOf(id: string, fileName: string): string {
  const plain = fileName.normalize('NFC').replace(/(?:[^\p{L}\p{M}\p{N}_.]|\.{2,})+/gu, '-');
  return `files/${id}-${[...plain].slice(-LONGEST_NAME).join('')}`.replace(/[-.]+$/, '');
}

/** An export is no way round a hold: undecided text is left out, and so is whatever the exporter asked and was not given. */
function withoutHeldText({ actor }: Scope, table: string, row: Row): Row {
  const withheld = table === 'held_answers' && (row.status === 'pending' || row.asker_id === actor.id);
  return withheld ? { ...row, body: null } : row;
}

/** Every row of every table that belongs to the organisation, decrypted, as pieces of one JSON text. */
export async function exportOrganization(
  store: Store,
  scope: Scope,
  onFile?: (file: ExportedFile) => void,
): Promise<AsyncIterable<string>> {
  assertCan(scope, 'organization.export');
  const members = await listMembers(store, scope.tenantId);
  const tables = await changeTenant(store, scope, (tx) => {
    tx.audit('organization.exported', scope.tenantId, { withFiles: Boolean(onFile) });
    return listTenantTables(tx.connection);
  });

  function present(table: string, row: Row): Row {
    if (table !== 'files') return withoutHeldText(scope, table, row);
    const id = String(row.id);
    const path = pathOf(id, (row.head as FileHead).fileName);
    onFile?.({ id, path });
    return { ...row, path };
  }

  async function* write(): AsyncGenerator<string> {
    const about = { format: 'clauseway-organization/1', exportedAt: new Date(), leftOut: LEFT_OUT, members };
    yield `${JSON.stringify(about).slice(0, -1)},"tables":{`;
    for (const [at, table] of tables.filter(({ name }) => !LEFT_OUT[name]).entries()) {
      yield `${at > 0 ? ',' : ''}\n${JSON.stringify(table.name)}:[`;
      let separator = '';
      for await (const row of readTable(store, scope, table)) {
        yield `${separator}\n${JSON.stringify(present(table.name, row))}`;
        separator = ',';
      }
      yield ']';
    }
    yield '}}\n';
  }
  return write();
}
