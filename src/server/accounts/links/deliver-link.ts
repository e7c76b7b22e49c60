import type { Delivery } from '../../../contract/accounts/members.js';
import type { Language } from '../../../contract/languages.js';
import { translator } from '../../../engine/text/translator.js';
import { publicLink } from '../../platform/mail/public-link.js';
import { sendMail } from '../../platform/mail/send-mail.js';
import type { Store } from '../../platform/store.js';

/** How the one who asked for a link reached us. */
export interface Caller {
  language: Language;
  /** As they named it, so it goes only into the copy that they are shown. */
  origin: string;
  port?: number;
}

export interface LinkMail {
  to: string;
  kind: 'reset' | 'memberReset' | 'invitation';
  /** The recipient's, where it is known; otherwise the caller's is used. */
  language?: Language | null;
  values?: Record<string, unknown>;
  path: string;
}

export function mailLink(
  store: Store,
  caller: Caller,
  { to, kind, language, values, path }: LinkMail,
): Promise<boolean> {
  const t = translator(language ?? caller.language, 'account-mail');
  const text = `${t(`${kind}.text`, values)}\n\n${publicLink(store.settings, path, caller.port)}\n`;
  return sendMail(store, { to, subject: t(`${kind}.subject`), text });
}

/** Mails a link, or else returns it. */
export async function deliverLink(store: Store, caller: Caller, mail: LinkMail): Promise<Delivery> {
  if (await mailLink(store, caller, mail)) return { email: mail.to, mailed: true };
  return { email: mail.to, mailed: false, link: (store.settings.PUBLIC_URL ?? caller.origin) + mail.path };
}
