import type { Register } from './declaration.js';

export const requests: Register = {
  name: 'requests',
  prefix: 'D',
  managers: ['legal', 'hr'],
  states: ['received', 'in_progress', 'answered', 'refused', 'withdrawn'],
  closed: ['answered', 'refused', 'withdrawn'],
  fields: {
    right: {
      kind: 'choice',
      options: [
        'access-request',
        'correction-request',
        'erasure-request',
        'portability-request',
        'restriction-request',
        'objection',
      ],
      filter: true,
      column: true,
    },
    receivedOn: { kind: 'day', column: true },
    frameworks: { kind: 'frameworks' },
    role: { kind: 'choice', options: ['controller', 'processor'] },
    requester: { kind: 'line' },
    identityCheckedOn: { kind: 'day' },
    description: { kind: 'text' },
    isExtended: { kind: 'flag', heading: 'extension' },
    extendedOn: { kind: 'day', when: { isExtended: [true] } },
    extensionReason: { kind: 'text', when: { isExtended: [true] } },
    answeredOn: { kind: 'day', heading: 'outcome' },
    outcome: { kind: 'text' },
  },
  needs: [
    { when: { isExtended: [true] }, fields: ['extendedOn', 'extensionReason'] },
    { when: { state: ['answered', 'refused'] }, fields: ['answeredOn'] },
    { when: { state: ['refused'] }, fields: ['outcome'] },
  ],
  due: [],
  clock: { start: 'receivedOn', events: 'right' },
};
