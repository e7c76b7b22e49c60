import { parse } from 'node:path';
import { writeXlsx } from '../../../engine/report/write-xlsx.js';
import { translator } from '../../../engine/text/translator.js';
import type { Scope } from '../../platform/access/authorize.js';
import { assertCan } from '../../platform/access/can.js';
import type { Store } from '../../platform/store.js';
import { readTenant } from '../../platform/tenants/tenant-transaction.js';
import { findVersion } from '../read-versions.js';
import { presentReaders, type VersionInput } from './list-readers.js';

const WIDTHS = { document: 32, version: 10, name: 28, email: 32, asked: 18, acknowledged: 22, linkShown: 24 };

/** The record to show an auditor. */
export async function exportReaders(
  store: Store,
  scope: Scope,
  input: VersionInput,
): Promise<{ fileName: string; bytes: Buffer }> {
  assertCan(scope, 'document.read');
  const { version, people } = await readTenant(store, scope, async (tx) => ({
    version: await findVersion(tx, input.id),
    people: await presentReaders(tx, input),
  }));
  const t = translator(input.language, 'acknowledgements');
  const minuteOf = (moment: string): string => moment.slice(0, 16).replace('T', ' ');
  const columns = Object.entries(WIDTHS).map(([key, width]) => ({ title: t(`columns.${key}`), width }));
  const rows = people.map(({ name, email = '', askedAt, acknowledgedAt, linkShown }) => [
    ...[version.fileName, version.number, name, email, minuteOf(askedAt)],
    acknowledgedAt ? minuteOf(acknowledgedAt) : { text: t('notYet'), tone: 'warning' as const },
    t(linkShown ? 'yes' : 'no'),
  ]);
  return {
    fileName: `${parse(version.fileName).name} - ${t('title')}.xlsx`,
    bytes: await writeXlsx([{ name: t('title'), columns, rows }], input.language),
  };
}
