import { createTransport, type Transporter } from 'nodemailer';
import type { Store } from '../store.js';

export interface Mail {
  to: string;
  subject: string;
  text: string;
}

const TIMEOUTS = { connectionTimeout: 5_000, greetingTimeout: 5_000, socketTimeout: 15_000 };

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/i;

/** Left to itself, nodemailer sends the password and the links in plain text to a server that offers no STARTTLS. */
export function connectToMailServer(address: string): Transporter {
  const url = new URL(address);
  if (!LOOPBACK.test(url.hostname) && !url.searchParams.has('requireTLS')) url.searchParams.set('requireTLS', 'true');
  return createTransport({ url: url.href, ...TIMEOUTS });
}

/** Sends plain text. False if mail is not configured or the server did not take it. Call it outside transactions. */
export async function sendMail({ settings, log }: Store, { to, subject, text }: Mail): Promise<boolean> {
  if (!settings.SMTP_URL) return false;
  try {
    const transport = connectToMailServer(settings.SMTP_URL);
    await transport.sendMail({ from: settings.MAIL_FROM, to: { name: '', address: to }, subject, text });
    return true;
  } catch (error) {
    // The message would quote the recipient's address.
    const { code, responseCode } = error as { code?: string; responseCode?: number };
    log.warn({ code, responseCode }, 'A mail could not be sent');
    return false;
  }
}
