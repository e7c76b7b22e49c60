import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { sendCommand } from '../platform/admin/admin-channel.js';
import { connectToHolder } from '../platform/admin/lock-data-folder.js';
import { missingMigrations } from '../platform/db/migrate.js';
import { createLog } from '../platform/log.js';
import { openDatabase } from '../platform/open-store.js';
import type { ServerSettings } from '../platform/settings.js';
import { type DoctorFinding, fault, found, messageOf, ok, warning } from './finding.js';
import { readStoreFacts, type StoreFacts } from './read-store-facts.js';

const OLDEST_POSTGRES = 15;
const LONG_WAIT_SECONDS = 10 * 60;
const DAY_MS = 24 * 60 * 60 * 1000;
const BACKUP_LATE_AFTER_DAYS = { daily: 2, weekly: 8 };

/** By SQLSTATE. */
const REMEDIES: Record<string, string> = {
  '28000': 'Correct the user in DATABASE_URL, or admit it in pg_hba.conf.',
  '28P01': 'Correct the user and the password in DATABASE_URL.',
  '3D000': 'Create it, with `createdb --owner USER NAME`.',
  '42501': 'Connect as the user that owns the database.',
};

/** Node's codes for a certificate that no known authority has signed. */
const UNKNOWN_AUTHORITY = /SELF_SIGNED|^UNABLE_TO_(VERIFY|GET_ISSUER)/;

function tlsRemedyFor(code: string, message: string): string | undefined {
  if (UNKNOWN_AUTHORITY.test(code)) {
    return "Its certificate is from an authority that this machine does not know. Add sslrootcert=FILE, with that authority's certificate, to DATABASE_URL.";
  }
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') return 'Use the host name that its certificate names in DATABASE_URL.';
  if (code.startsWith('CERT_')) return "Renew PostgreSQL's certificate, or correct this machine's clock.";
  if (message.includes('does not support SSL'))
    return 'Turn on TLS in PostgreSQL, or take sslmode out of DATABASE_URL.';
  if (/no encryption|SSL off/.test(message))
    return 'Add sslmode=verify-full to DATABASE_URL, or admit the user in pg_hba.conf.';
  return code === 'ENOENT' ? 'Correct the path of the certificate or the socket in DATABASE_URL.' : undefined;
}

function remedyFor(error: unknown, { DATABASE_URL }: ServerSettings): string {
  if (!DATABASE_URL) return "Run this as the folder's owner. If the database is damaged, `clauseway restore` a backup.";
  const { code = '', message = '' } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
  return (
    tlsRemedyFor(code, message) ??
    REMEDIES[code] ??
    'Start PostgreSQL, or correct the host and the port in DATABASE_URL.'
  );
}

async function fetchFacts(settings: ServerSettings): Promise<{ facts: StoreFacts; isHeld: boolean }> {
  const holder = settings.DATABASE_URL ? undefined : await connectToHolder(settings.DATA_DIR);
  if (holder)
    return { facts: (await sendCommand(holder, { command: 'read-store-facts' })) as StoreFacts, isHeld: true };
  const { database, close } = await openDatabase(settings, createLog('silent'));
  return { facts: await readStoreFacts(database).finally(close), isHeld: false };
}

function checkMigrations({ migrations }: StoreFacts): DoctorFinding {
  try {
    const { length } = missingMigrations(migrations);
    if (length === 0) return ok('The schema is up to date.');
    if (migrations.length === 0) return ok('It is empty; the first start makes the tables.');
    return warning(
      `The next start applies ${length} migration(s), which cannot be undone.`,
      'Copy the database first.',
    );
  } catch (error) {
    return fault(messageOf(error), 'Install the release that last opened this database, or a later one.');
  }
}

function checkRoles({ version, migrations, mayCreateRoles, hasSharedRoles }: StoreFacts): DoctorFinding[] {
  return found(
    hasSharedRoles &&
      !mayCreateRoles &&
      warning(
        'Its roles are those that any other Clauseway on this cluster may hold.',
        'Give its user CREATEROLE for one start, which makes roles of its own.',
      ),
    version < 16 &&
      migrations.length > 0 &&
      !hasSharedRoles &&
      mayCreateRoles &&
      ok('Its roles are its own. Its user needs CREATEROLE no longer, which before PostgreSQL 16 reaches every role.'),
  );
}

function checkJobs({ queues }: StoreFacts, shouldBeRunning: boolean): DoctorFinding[] {
  const late = queues.filter(({ waitSeconds }) => waitSeconds > LONG_WAIT_SECONDS).map(({ name }) => name);
  const failed = queues.filter((queue) => queue.failed > 0).map(({ name }) => name);
  return found(
    shouldBeRunning &&
      late.length > 0 &&
      warning(
        `Jobs have waited more than ${LONG_WAIT_SECONDS / 60} minutes: ${late.join(', ')}.`,
        'Start a server without RUN_JOBS=false, or another `clauseway worker`.',
      ),
    failed.length > 0 &&
      warning(`Jobs failed within a day: ${failed.join(', ')}.`, 'Search the log for "A job failed" to see why.'),
  );
}

function checkBackups({ installation, queues }: StoreFacts): DoctorFinding[] {
  if (!installation) return [];
  const { backupSchedule: schedule, backedUpAt } = installation;
  const last = backedUpAt ? `The last backup in BACKUP_DIR is from ${backedUpAt.slice(0, 10)}.` : 'None is recorded.';
  if (schedule === 'off') {
    return [
      warning(`No backup is scheduled. ${last}`, 'Set a schedule under Settings, unless you back up by other means.'),
    ];
  }
  const isLate = Date.now() - Date.parse(backedUpAt ?? '') > BACKUP_LATE_AFTER_DAYS[schedule] * DAY_MS;
  const message = `Backups are ${schedule}. ${last}`;
  const hasFailed = queues.some(({ name, failed }) => name === 'back-up' && failed > 0);
  if (!backedUpAt && !hasFailed)
    return [ok(`Backups are ${schedule}. The first is taken within an hour of the start.`)];
  return [
    isLate || !backedUpAt ? warning(message, 'Run `clauseway backup`, which says why if it fails.') : ok(message),
  ];
}

/** `facts` is unset if there is no database to read. */
export async function checkDatabase(
  settings: ServerSettings,
): Promise<{ findings: DoctorFinding[]; facts?: StoreFacts }> {
  const { DATABASE_URL, DATA_DIR } = settings;
  if (!DATABASE_URL && !existsSync(join(DATA_DIR, 'database'))) {
    const remedy = '`clauseway serve` makes one. If yours is elsewhere, name its folder with --data.';
    return { findings: [warning(`There is no installation in ${DATA_DIR}.`, remedy)] };
  }
  try {
    const { facts, isHeld } = await fetchFacts(settings);
    const embedded = `The embedded database ${isHeld ? 'answers, through the running server' : 'opens'}.`;
    const findings = found(
      facts.version < OLDEST_POSTGRES
        ? fault(`PostgreSQL ${facts.version} is too old.`, `Upgrade to ${OLDEST_POSTGRES} or later.`)
        : ok(DATABASE_URL ? `PostgreSQL ${facts.version} answers.` : embedded),
      !facts.mayCreate &&
        fault('Its user cannot create tables and roles.', 'Make it the owner of the database, and give it CREATEROLE.'),
      checkMigrations(facts),
      ...(DATABASE_URL ? checkRoles(facts) : []),
      ...checkJobs(facts, isHeld || Boolean(DATABASE_URL)),
      ...checkBackups(facts),
    );
    return { findings, facts };
  } catch (error) {
    return { findings: [fault(messageOf(error), remedyFor(error, settings))] };
  }
}
