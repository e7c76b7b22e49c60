import { setTimeout as sleep } from 'node:timers/promises';
import type { Assessment } from '../../contract/compliance/assessments.js';
import type { ManagementReview } from '../../contract/compliance/management-reviews.js';
import type { RegisterApprovals } from '../../contract/compliance/records.js';
import type { Statement, StatementChange } from '../../contract/compliance/statement.js';
import { dayOf } from '../platform/days.js';
import type { Send } from './begin-questionnaire.js';

const DAY = 86_400_000;
const bodyOf = async <Body>(sent: Promise<Response>): Promise<Body> => (await sent).json() as Promise<Body>;

/** A Statement needs a finished run, which takes no time while the library is still empty. Returns the assessment's path. */
export async function assessEmptyLibrary(send: Send): Promise<string> {
  const { id } = await bodyOf<Assessment>(send('/api/assessments', { framework: 'iso-27001' }));
  const path = `/api/assessments/${id}`;
  while ((await bodyOf<Assessment>(send(path))).running) await sleep(200);
  return path;
}

export async function signExampleStatement(lead: Send, reviewer: Send, assessmentPath: string): Promise<void> {
  const path = `${assessmentPath}/statement`;
  const { rows, people } = await bodyOf<Statement>(lead(path));
  const change = (chosen: Statement['rows'], fields: StatementChange['change']) =>
    bodyOf<Statement>(lead(path, { rows: chosen, change: fields }, 'PATCH'));
  const owned = await change(rows, { ownerId: people[0]?.id, implementation: 'implemented' });
  const atRisk = owned.rows.filter(({ reasons }) => reasons.some(({ kind }) => kind === 'risk'));
  await change(atRisk, { implementation: 'partly' });
  const unexplained = owned.rows.filter(({ reasons }) => reasons.length === 0);
  const stated = await change(unexplained, { reason: 'Example reason: our contracts with customers ask for it.' });
  const outsourcing = stated.rows.filter(({ clause }) => clause === 'A.8.30');
  const { digest } = await change(outsourcing, { applicable: false, reason: 'We outsource no development.' });
  await reviewer(`${path}/sign`, { digest, note: 'Example signature.' });
}

/** Approves the risk register, and the minutes of a management review. */
export async function holdExampleReview(lead: Send, reviewer: Send): Promise<void> {
  const { registers } = await bodyOf<RegisterApprovals>(reviewer('/api/register-approvals'));
  const version = registers.find(({ name }) => name === 'risks')?.version;
  await reviewer('/api/register-approvals', { register: 'risks', version });

  const { id } = await bodyOf<ManagementReview>(lead('/api/management-reviews', { heldOn: dayOf() }));
  const path = `/api/management-reviews/${id}`;
  const texts = {
    attendees: 'The managing director, the head of IT and the compliance lead (example data).',
    context: 'Bookings moved to a hosted system, and more staff work from home.',
    parties: 'Two customers now ask for a certificate at renewal.',
    objectives: 'Every laptop is encrypted. The quarterly restore test was missed once.',
    feedback: 'One customer asked how soon we would tell them of a breach.',
    decisions: 'Fund an offline copy of the backups. Keep the scope as it is.',
  };
  const { revision } = await bodyOf<ManagementReview>(lead(path, { texts }, 'PATCH'));
  const subject = { kind: 'management_review', id };
  await lead('/api/tasks', {
    title: 'Order storage for the offline copy',
    subject,
    dueDate: dayOf(Date.now() + 25 * DAY),
  });
  await reviewer(`${path}/approval`, { revision });
}
