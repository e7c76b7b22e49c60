import { existsSync } from 'node:fs';
import type { EngineSettings } from '../../engine/settings.js';
import { needsAllowedDomains } from '../accounts/oidc/allowed-domains.js';
import type { ServerSettings } from '../platform/settings.js';
import { type DoctorFinding, fault, found, ok, warning } from './finding.js';

const LOOPBACK = /^(127\.|::1$|localhost$)/;
const SET_PUBLIC_URL = 'Set PUBLIC_URL to the address that people open.';

function checkAddresses(settings: ServerSettings): DoctorFinding[] {
  const { HOST, PUBLIC_URL, TRUSTED_PROXIES, METRICS_PORT, METRICS_HOST, PORT } = settings;
  const isHttps = PUBLIC_URL?.startsWith('https:');
  return found(
    !LOOPBACK.test(HOST) &&
      !isHttps &&
      warning(
        `The server listens on ${HOST}, and PUBLIC_URL is no https address, so passwords may travel unencrypted.`,
        'Put a proxy with TLS in front, and set PUBLIC_URL and TRUSTED_PROXIES.',
      ),
    isHttps &&
      !TRUSTED_PROXIES &&
      warning(
        "No proxy is trusted, so all visitors share the proxy's allowance and cookies are not marked as secure.",
        "Set TRUSTED_PROXIES to your proxy's address.",
      ),
    METRICS_PORT &&
      METRICS_PORT === PORT &&
      fault('METRICS_PORT is the same as PORT.', 'Choose another, such as 9464.'),
    METRICS_PORT !== undefined &&
      !LOOPBACK.test(METRICS_HOST) &&
      warning(`Metrics are served on ${METRICS_HOST} with no sign-in.`, 'Let only Prometheus reach that port.'),
  );
}

function checkPairs(settings: ServerSettings): DoctorFinding[] {
  const { PUBLIC_URL, OIDC_ISSUER, SMTP_URL, STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET } = settings;
  return found(
    !settings.RUN_JOBS &&
      !settings.DATABASE_URL &&
      fault('RUN_JOBS is off, and no worker can open the embedded database.', 'Remove RUN_JOBS, or set DATABASE_URL.'),
    OIDC_ISSUER && !PUBLIC_URL && fault('Single sign-on has no address to return to.', SET_PUBLIC_URL),
    needsAllowedDomains(settings) &&
      fault(
        'Anyone can have an account at OIDC_ISSUER, so single sign-on is off.',
        "Set OIDC_ALLOWED_DOMAINS to your organisation's domains.",
      ),
    SMTP_URL && !PUBLIC_URL && warning('Links in mail would lead to 127.0.0.1.', SET_PUBLIC_URL),
    STRIPE_SECRET_KEY && !PUBLIC_URL && warning('Customers would return from paying to 127.0.0.1.', SET_PUBLIC_URL),
    Boolean(STRIPE_SECRET_KEY) !== Boolean(STRIPE_WEBHOOK_SECRET) &&
      fault('Payments are half set up, and so are off.', 'Set both STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET.'),
  );
}

function checkEngineSettings({ SITE_CONTENT_DIR }: EngineSettings): DoctorFinding[] {
  return found(
    SITE_CONTENT_DIR &&
      !existsSync(SITE_CONTENT_DIR) &&
      fault(`There is no folder ${SITE_CONTENT_DIR}, so the template pages are shown.`, 'Correct SITE_CONTENT_DIR.'),
  );
}

/** Settings that are each valid, and do not work together. */
export function checkSettings(settings: ServerSettings, engineSettings: EngineSettings): DoctorFinding[] {
  const findings = [...checkAddresses(settings), ...checkPairs(settings), ...checkEngineSettings(engineSettings)];
  return findings.length > 0 ? findings : [ok('The settings are valid.')];
}
