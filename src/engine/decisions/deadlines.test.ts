import { expect, test } from 'vitest';
import { loadKnowledge } from '../knowledge/knowledge.js';
import { INCIDENT_EVENTS, loadDeadlineRules, REQUEST_EVENTS } from './deadline-rules.js';
import { type DeadlineQuery, deadlinesFor } from './deadlines.js';

const knowledge = loadKnowledge();
const frameworks = knowledge.catalogues.map(({ id }) => id);
const minute = (date?: Date): string | undefined => date?.toISOString().slice(0, 16);

function find(id: string, from: string, more: Partial<DeadlineQuery> = {}) {
  const event = loadDeadlineRules().find((rule) => rule.id === id)?.events[0] ?? 'objection';
  return deadlinesFor({ event, from: new Date(`${from}Z`), frameworks, ...more }).find((found) => found.id === id);
}

test.each<[string, string, string | undefined, Partial<DeadlineQuery>?]>([
  ['gdpr-authority', '2026-12-24T16:30', '2026-12-27T16:30'],
  ['gdpr-authority', '2027-03-26T12:00', '2027-03-29T12:00', { timeZone: 'Europe/Berlin' }],
  ['gdpr-individuals', '2026-12-24T16:30', undefined],
  ['gdpr-request', '2026-03-31T09:00', '2026-04-30T23:59'],
  ['gdpr-request', '2028-01-31T09:00', '2028-02-29T23:59'],
  ['gdpr-request', '2026-12-02T09:00', '2027-01-04T23:59'],
  ['gdpr-request', '2026-12-01T09:00', '2027-01-04T23:59', { holidays: ['2027-01-01'] }],
  ['gdpr-request', '2026-11-09T23:30', '2026-12-10T22:59', { timeZone: 'Europe/Berlin' }],
  ['hipaa-access', '2026-12-03T09:00', '2027-01-02T23:59'],
  ['hipaa-hhs-log', '2026-05-01T09:00', '2027-03-01T23:59'],
  ['hipaa-hhs-log', '2027-05-01T09:00', '2028-02-29T23:59'],
  ['lgpd-authority', '2026-12-17T09:00', '2026-12-22T23:59'],
  ['lgpd-authority', '2026-12-19T09:00', '2026-12-23T23:59'],
  ['lgpd-authority', '2026-12-23T09:00', '2026-12-29T23:59', { holidays: ['2026-12-25'] }],
  ['nis2-final', '2026-12-01T09:00', '2027-01-04T23:59'],
  ['nis2-final', '2026-12-01T09:00', '2027-01-02T23:59', { sent: { 'nis2-notification': new Date('2026-12-02') } }],
  ['dora-initial', '2026-12-01T09:00', '2026-12-02T09:00'],
  [
    'dora-initial',
    '2026-12-01T09:00',
    '2026-12-01T14:00',
    { milestones: { classified: new Date('2026-12-01T10:00Z') } },
  ],
  ['sox-disclosure', '2026-12-01T09:00', undefined],
  ['sox-disclosure', '2026-12-01T09:00', '2026-12-09T23:59', { milestones: { foundMaterial: new Date('2026-12-03') } }],
])('%s from %s is due at %s', (id, from, due, more) => {
  const deadline = find(id, from, more);
  expect([deadline?.id, minute(deadline?.due)]).toEqual([id, due]);
});

test('an extension is counted whole from the start', () => {
  expect(minute(find('gdpr-request', '2027-01-31T09:00')?.extension?.due)).toBe('2027-04-30T23:59');
  expect(minute(find('ccpa-request', '2027-01-01T09:00')?.extension?.due)).toBe('2027-04-01T23:59');
});

test('duties follow the role, the frameworks and the day on which they began', () => {
  const query = { event: 'personal-data-breach', frameworks: ['hipaa', 'gdpr', 'soc-2'], role: 'processor' } as const;
  expect(deadlinesFor(query).map(({ id }) => id)).toEqual(['hipaa-covered-entity', 'gdpr-controller']);
  expect(find('cra-users', '2026-09-10T09:00')).toBeUndefined();
  expect(find('cra-users', '2026-09-11T09:00')).toBeDefined();
  expect(() => find('gdpr-authority', 'soon')).toThrow(RangeError);
  expect(() => find('gdpr-authority', '2026-12-01T09:00', { timeZone: 'Nowhere' })).toThrow(RangeError);
});

test('every law has deadlines, and each has a real clause and its words', () => {
  const all = [...INCIDENT_EVENTS, ...REQUEST_EVENTS].flatMap((event) => deadlinesFor({ event, frameworks }));
  const laws = knowledge.catalogues.filter(({ kind }) => kind === 'law').map(({ id }) => id);
  expect(new Set(all.map(({ framework }) => framework))).toEqual(new Set(laws));
  expect(all.filter(({ clause }) => !knowledge.clauseAt(clause))).toEqual([]);
  expect(JSON.stringify(all)).not.toMatch(/(?:duties|recipients|conditions|paces|starts)\.\w/);
});
