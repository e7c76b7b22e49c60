import type { FastifyRequest } from 'fastify';
import type { Language } from '../../../contract/languages.js';
import type { Delivery } from '../../../contract/members.js';
import { translator } from '../../../engine/text/translator.js';
import { requestLanguage } from '../../platform/http/request-language.js';
import { publicLink } from '../../platform/mail/public-link.js';
import { sendMail } from '../../platform/mail/send-mail.js';
import type { Store } from '../../platform/store.js';

export interface LinkMail {
  to: string;
  kind: 'reset' | 'invitation';
  /** The recipient's, where it is known; otherwise the caller's is used. */
  language?: Language | null;
  values?: Record<string, unknown>;
  path: string;
}

/** Mails a link, or else returns it. Only the copy for the caller may use the host that the caller named. */
export async function deliverLink(store: Store, request: FastifyRequest, mail: LinkMail): Promise<Delivery> {
  const { to, kind, language, values, path } = mail;
  const t = translator(language ?? requestLanguage(request), 'account-mail');
  const subject = t(`${kind}.subject`);
  const text = `${t(`${kind}.text`, values)}\n\n${publicLink(store.settings, path, request.socket.localPort)}\n`;
  if (await sendMail(store, { to, subject, text })) return { email: to, mailed: true };
  const origin = store.settings.PUBLIC_URL ?? `${request.protocol}://${request.host}`;
  return { email: to, mailed: false, link: origin + path };
}
