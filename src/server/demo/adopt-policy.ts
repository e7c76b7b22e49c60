import type { ReaderLinks } from '../../contract/documents/acknowledgements.js';
import type { UploadReply } from '../../contract/documents/library.js';
import type { FilledTemplate } from '../../contract/documents/templates.js';
import type { Send } from './begin-questionnaire.js';

const STAFF = ['nurse', 'driver', 'accountant', 'receptionist', 'technician'];
const HAVE_READ = 3;

/** Takes a policy from its template through approval to the staff, of whom some have yet to acknowledge it. */
export async function adoptPolicy(author: Send, approver: Send): Promise<void> {
  const { title, text } = (await (
    await author('/api/templates/fill', { id: 'acceptable-use-policy' })
  ).json()) as FilledTemplate;
  const form = new FormData();
  form.set('file', new Blob([text]), `${title}.md`);
  const { versionId } = (await (await author('/api/library/documents', form)).json()) as UploadReply;
  const path = `/api/library/versions/${versionId}`;
  await approver(`${path}/approval`, { note: 'Example approval.' });
  // Without addresses, so that a demo with a mail server sends nothing.
  await author(`${path}/acknowledgements`, { people: STAFF.map((job) => ({ name: `Example ${job}` })) });
  const { links } = (await (await author(`${path}/acknowledgements/links`, {})).json()) as ReaderLinks;
  for (const { link } of links.slice(0, HAVE_READ)) {
    await author('/api/acknowledgement/confirm', { token: new URL(link).searchParams.get('token') });
  }
}
