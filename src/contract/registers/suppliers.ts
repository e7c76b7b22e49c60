import type { Register } from './declaration.js';

export const suppliers: Register = {
  name: 'suppliers',
  prefix: 'S',
  managers: ['supplychain'],
  states: ['active', 'candidate', 'ended'],
  closed: ['ended'],
  fields: {
    service: { kind: 'line', column: true },
    tier: { kind: 'choice', options: ['critical', 'important', 'standard'], filter: true, column: true },
    contact: { kind: 'line' },
    description: { kind: 'text' },
    dataAccess: {
      kind: 'choice',
      options: ['no_data', 'business_data', 'personal_data', 'sensitive'],
      heading: 'data',
      filter: true,
    },
    location: { kind: 'line', column: true },
    dataCategories: { kind: 'text' },
    safeguards: { kind: 'line' },
    isSubProcessor: { kind: 'flag', filter: true },
    agreementSignedOn: { kind: 'day', heading: 'assurance' },
    agreementExpiresOn: { kind: 'day' },
    reports: { kind: 'line' },
    reportsExpireOn: { kind: 'day' },
  },
  needs: [{ when: { state: ['active'], isSubProcessor: [true] }, fields: ['service', 'location'] }],
  due: [{ field: 'agreementExpiresOn' }, { field: 'reportsExpireOn' }],
  flags: {
    no_agreement: ({ dataAccess, isSubProcessor, agreementSignedOn }) =>
      !agreementSignedOn && (isSubProcessor === true || dataAccess === 'personal_data' || dataAccess === 'sensitive'),
  },
  reports: {
    // It goes to customers, so it holds nothing internal.
    sub_processors: {
      when: { state: ['active'], isSubProcessor: [true] },
      columns: ['title', 'service', 'dataCategories', 'location', 'safeguards'],
    },
  },
};
