import { existsSync, statSync } from 'node:fs';
import { isSignedBy, publicKeyOf } from '../audit/checkpoint-signature.js';
import { findSigningKey, maySplitSigningKey, signingKeyPath } from '../audit/signing-key.js';
import { unwrapRootKey } from '../platform/keys/open-root-keys.js';
import { nextKeyPath, operatorKeyPath, readOperatorKey } from '../platform/keys/operator-key.js';
import type { ServerSettings } from '../platform/settings.js';
import { type DoctorFinding, fault, found, messageOf, ok, warning } from './finding.js';
import type { InstallationFacts } from './read-store-facts.js';

const FROM_YOUR_COPY = 'Take it from your copy of the keys, or from another server on this database.';
const NEW_KEY = 'Make one with `openssl rand -base64 32`.';

function checkOperatorKey(settings: ServerSettings, installation?: InstallationFacts): DoctorFinding {
  if (!installation && !settings.OPERATOR_KEY && !existsSync(operatorKeyPath(settings))) {
    return ok('There is no operator key yet; the first start makes one.');
  }
  try {
    const key = readOperatorKey(settings, { isFirstStart: false });
    if (!installation) return ok(`The operator key in ${key.source} is well formed.`);
    unwrapRootKey(Buffer.from(installation.rootKey, 'base64'), key, settings);
    return ok(`The operator key in ${key.source} opens the database.`);
  } catch (error) {
    return fault(messageOf(error), installation ? `${FROM_YOUR_COPY} No other key can read the data.` : NEW_KEY);
  }
}

function checkSigningKey(settings: ServerSettings, installation?: InstallationFacts): DoctorFinding {
  const last = installation?.lastCheckpoint;
  try {
    const key = findSigningKey(settings);
    if (key && !last) return ok('The signing key is well formed; nothing is signed yet.');
    if (key && last) {
      return isSignedBy(publicKeyOf(key), { ...last, signedAt: new Date(last.signedAt) })
        ? ok("The signing key matches the audit log's last checkpoint.")
        : fault("The signing key is not the one that signed the audit log's last checkpoint.", FROM_YOUR_COPY);
    }
  } catch (error) {
    return fault(messageOf(error), last ? FROM_YOUR_COPY : NEW_KEY);
  }
  if (last)
    return fault(`The signing key is neither in AUDIT_SIGNING_KEY nor in ${signingKeyPath(settings)}.`, FROM_YOUR_COPY);
  return maySplitSigningKey(settings)
    ? warning('Each server may make a signing key of its own.', `Give them all one AUDIT_SIGNING_KEY. ${NEW_KEY}`)
    : ok('There is no signing key yet; it is made for the first checkpoint.');
}

function checkPrivate(path: string): DoctorFinding | false {
  const mode = statSync(path, { throwIfNoEntry: false })?.mode ?? 0;
  const isOpen = process.platform !== 'win32' && (mode & 0o077) !== 0;
  return isOpen && warning(`Other users may read ${path}.`, `Run \`chmod 600 ${path}\`.`);
}

/** Reads the keys as the next start would, so it notices one that went missing under a running server. */
export function checkKeys(settings: ServerSettings, installation?: InstallationFacts): DoctorFinding[] {
  return found(
    checkOperatorKey(settings, installation),
    checkSigningKey(settings, installation),
    ...[operatorKeyPath(settings), signingKeyPath(settings)].map(checkPrivate),
    installation?.isRotating &&
      warning("A rotation of the tenants' keys is unfinished.", 'Run `clauseway keys rotate`.'),
    existsSync(nextKeyPath(settings)) &&
      warning('A rotation of the operator key is unfinished.', 'Run `clauseway keys rotate --operator-key`.'),
  );
}
