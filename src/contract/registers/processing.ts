import type { Register } from './declaration.js';

const CONTROLLER = { role: ['controller', undefined] };
const PROCESSOR = { role: ['processor'] };

/**
 * The nine signs of high risk in the Article 29 Working Party's guidelines WP 248, which expect an assessment from two
 * on. Each case of Art. 35(3) of the GDPR has at least two of them.
 */
const SIGNS_OF_HIGH_RISK = [
  'evaluation',
  'automated_decisions',
  'monitoring',
  'sensitive',
  'large_scale',
  'matching',
  'vulnerable',
  'new_technology',
  'blocks_rights',
];

export const processing: Register = {
  name: 'processing',
  prefix: 'P',
  managers: ['legal'],
  states: ['draft', 'in_use', 'ended'],
  closed: ['ended'],
  fields: {
    role: { kind: 'choice', options: ['controller', 'processor'], filter: true, column: true },
    legalBasis: {
      kind: 'choice',
      options: ['consent', 'contract', 'legal_obligation', 'vital_interests', 'public_task', 'legitimate_interests'],
      when: CONTROLLER,
      filter: true,
      column: true,
    },
    ourContacts: { kind: 'text' },
    purposes: { kind: 'text', when: CONTROLLER },
    controllers: { kind: 'text', when: PROCESSOR },
    operations: { kind: 'text', when: PROCESSOR },
    description: { kind: 'text' },
    dataSubjects: { kind: 'text', heading: 'data' },
    dataCategories: { kind: 'text' },
    recipients: { kind: 'text', when: CONTROLLER },
    transfers: { kind: 'line' },
    safeguards: { kind: 'line' },
    retention: { kind: 'text', when: CONTROLLER },
    securityMeasures: { kind: 'text' },
    riskSigns: { kind: 'choices', options: SIGNS_OF_HIGH_RISK, heading: 'impactAssessment', when: CONTROLLER },
    impactAssessedOn: { kind: 'day', when: CONTROLLER },
  },
  // Art. 30 asks for time limits and security measures only where possible, and for transfers only where there are any.
  needs: [
    { when: { state: ['in_use'] }, fields: ['role', 'ourContacts', 'purposes', 'controllers', 'operations'] },
    { when: { state: ['in_use'], ...CONTROLLER }, fields: ['dataSubjects', 'dataCategories', 'recipients'] },
  ],
  due: [],
  flags: {
    impact_assessment_due: ({ role, riskSigns, impactAssessedOn }) =>
      role !== 'processor' && !impactAssessedOn && Array.isArray(riskSigns) && riskSigns.length >= 2,
  },
  reports: {
    controller_record: {
      when: { state: ['in_use'], role: ['controller'] },
      columns: [
        ...['reference', 'title', 'ourContacts', 'purposes', 'legalBasis', 'dataSubjects', 'dataCategories'],
        ...['recipients', 'transfers', 'safeguards', 'retention', 'securityMeasures'],
      ],
    },
    processor_record: {
      when: { state: ['in_use'], ...PROCESSOR },
      columns: [
        ...['reference', 'title', 'ourContacts', 'controllers', 'operations', 'transfers', 'safeguards'],
        'securityMeasures',
      ],
    },
  },
};
