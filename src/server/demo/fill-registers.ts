import type { RegisterName } from '../../contract/registers/declaration.js';
import type { EntryChange } from '../../contract/registers/input.js';
import type { EntryDetail } from '../../contract/registers/replies.js';
import { dayOf } from '../platform/days.js';
import type { Send } from './begin-questionnaire.js';

const HOUR = 3_600_000;
const inDays = (days: number): string => dayOf(Date.now() + days * 24 * HOUR);
const hoursAgo = (hours: number): string => new Date(Date.now() - hours * HOUR).toISOString();
const controls = (...ids: string[]): string[] => ids.map((id) => `iso-27001:${id}`);

type Add = (register: RegisterName, entry: EntryChange) => Promise<EntryDetail>;

async function addRisks(send: Send, add: Add): Promise<void> {
  const ids = ['leaver-access', 'misdirected', 'supplier-breach', 'unpatched', 'ai-disclosure'];
  await send('/api/registers/risks/starters', { ids });
  const laptop = await add('risks', {
    title: 'A lost laptop exposes personal data',
    state: 'treated',
    nextReview: inDays(180),
    clauses: controls('A.8.1', 'A.8.24'),
    values: {
      ...{ category: 'physical', likelihood: 4, impact: 4, scoreReason: 'Two laptops were lost last year.' },
      ...{ treatment: 'reduce', treatmentPlan: 'Encrypt every disk, and enrol each laptop for remote wiping.' },
      ...{ residualLikelihood: 4, residualImpact: 1, residualReason: 'Laptops still get lost, but cannot be read.' },
    },
  });
  const acceptance = { reason: 'What remains is the price of a laptop.', revision: laptop.revision };
  await send(`/api/registers/risks/${laptop.id}/accept`, acceptance);
  const ransomware = await add('risks', {
    title: 'Ransomware stops the booking system',
    state: 'in_treatment',
    clauses: controls('A.8.7', 'A.8.13'),
    values: {
      ...{
        category: 'operations',
        likelihood: 4,
        impact: 5,
        scoreReason: 'The backups share a network with the servers.',
      },
      ...{ treatment: 'reduce', treatmentPlan: 'Keep an offline copy, and test restoring it.', treatBy: inDays(-5) },
      ...{ residualLikelihood: 3, residualImpact: 3, residualReason: 'A restore would take about a day.' },
    },
  });
  const subject = { kind: 'register_entry', id: ransomware.id };
  await send('/api/tasks', { title: 'Test a restore from the offline copy', subject, dueDate: inDays(9) });
}

async function addAudit(send: Send, add: Add): Promise<void> {
  const audit = 'Access control (example audit)';
  const clauses = ['A.5.15', 'A.5.16', 'A.5.17', 'A.5.18'];
  await send('/api/registers/findings/audits', { name: audit, framework: 'iso-27001', clauses, dueDate: inDays(21) });
  await add('findings', {
    title: 'Two leavers still had accounts',
    state: 'in_action',
    clauses: controls('A.5.18'),
    values: {
      ...{ audit, result: 'minor', evidence: 'Two of ten sampled leavers could still sign in.' },
      ...{ correction: 'Both accounts were disabled that day.', cause: 'Nobody tells IT when a contractor leaves.' },
      ...{ action: 'Add contractors to the leaver checklist.', actBy: inDays(12), verifyOn: inDays(90) },
    },
  });
}

/** A little of everything, with something late and a clock running. */
export async function fillRegisters(send: Send): Promise<void> {
  const add: Add = async (register, entry) =>
    (await send(`/api/registers/${register}`, entry)).json() as Promise<EntryDetail>;
  await addRisks(send, add);
  await addAudit(send, add);
  const host = await add('suppliers', {
    title: 'Example Hosting',
    nextReview: inDays(120),
    values: {
      ...{ service: 'Servers and storage', tier: 'critical', dataAccess: 'personal_data', isSubProcessor: true },
      ...{ location: 'Germany', dataCategories: 'Names, contact details, bookings', agreementSignedOn: inDays(-400) },
      ...{ reports: 'ISO 27001 certificate', reportsExpireOn: inDays(18) },
    },
  });
  await add('suppliers', {
    title: 'Example Mailings',
    values: { service: 'Newsletters', tier: 'standard', dataAccess: 'personal_data', location: 'United States' },
  });
  const incident = await add('incidents', {
    title: 'A list of bookings was mailed to the wrong address',
    state: 'contained',
    values: {
      ...{ description: 'A spreadsheet went to an outside address that the mail program had suggested.' },
      ...{ severity: 'medium', role: 'controller', awareAt: hoursAgo(20), events: ['personal-data-breach'] },
      ...{ frameworks: ['gdpr'], dataCategories: 'Names, telephone numbers, dates', dataSubjects: 'Customers' },
      ...{ peopleAffected: 140, measures: 'We asked the recipient to delete it.', contact: 'privacy@example.com' },
    },
  });
  const note = { text: 'The recipient says that the mail is deleted.', happenedAt: hoursAgo(16) };
  await send(`/api/registers/incidents/${incident.id}/notes`, note);
  await add('processing', {
    title: 'Bookings',
    state: 'in_use',
    entryIds: [host.id],
    values: {
      ...{ role: 'controller', legalBasis: 'contract', ourContacts: 'Example organisation, privacy@example.com' },
      ...{ purposes: 'Taking and keeping bookings', dataSubjects: 'Customers', recipients: 'Example Hosting' },
      ...{ dataCategories: 'Names, contact details, bookings', retention: 'Three years after the last booking' },
    },
  });
  await add('processing', {
    title: 'Cameras in the staff areas',
    values: { role: 'controller', purposes: 'Preventing theft', riskSigns: ['monitoring', 'vulnerable'] },
  });
  await add('requests', {
    title: 'A former customer asks for a copy of their data',
    state: 'in_progress',
    values: { right: 'access-request', receivedOn: inDays(-22), frameworks: ['gdpr'], role: 'controller' },
  });
  await send('/api/tasks', { title: 'Review who has administrator rights', repeat: 'quarterly', dueDate: inDays(14) });
}
