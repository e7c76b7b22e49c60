import type { Register } from './declaration.js';

const NONCONFORMITY = ['minor', 'major'];
const UNLESS_CONFORMING = { result: [...NONCONFORMITY, 'observation', 'improvement'] };

export const findings: Register = {
  name: 'findings',
  prefix: 'F',
  managers: ['auditor', 'quality'],
  states: ['open', 'in_action', 'verifying', 'closed'],
  closed: ['closed'],
  closesWhen: { result: ['conforms', 'not_applicable'] },
  fields: {
    description: { kind: 'text' },
    audit: { kind: 'line', filter: true, column: true },
    result: {
      kind: 'choice',
      options: ['conforms', 'observation', 'improvement', ...NONCONFORMITY, 'not_applicable'],
      filter: true,
      column: true,
    },
    evidence: { kind: 'text' },
    correction: { kind: 'text', heading: 'action', when: UNLESS_CONFORMING },
    cause: { kind: 'text', when: UNLESS_CONFORMING },
    action: { kind: 'text', when: UNLESS_CONFORMING },
    actBy: { kind: 'day', when: UNLESS_CONFORMING },
    verifyOn: { kind: 'day', heading: 'effectiveness', when: UNLESS_CONFORMING },
    effective: { kind: 'flag', when: UNLESS_CONFORMING },
    effectiveness: { kind: 'text', when: UNLESS_CONFORMING },
  },
  needs: [
    { when: { state: ['in_action', 'verifying', 'closed'] }, fields: ['result'] },
    { when: { result: NONCONFORMITY, state: ['in_action', 'verifying', 'closed'] }, fields: ['cause', 'action'] },
    { when: { result: NONCONFORMITY, state: ['closed'] }, fields: ['effective', 'effectiveness'] },
  ],
  due: [
    { field: 'actBy', when: { state: ['open', 'in_action'] } },
    { field: 'verifyOn', when: { effective: [undefined] } },
  ],
  flags: { unchecked: ({ audit, result }) => Boolean(audit) && !result },
  reports: {
    corrective_actions: {
      when: { result: NONCONFORMITY },
      columns: [
        ...['reference', 'title', 'audit', 'result', 'clauses', 'evidence', 'cause', 'action', 'owner', 'actBy'],
        ...['state', 'verifyOn'],
      ],
    },
  },
};
