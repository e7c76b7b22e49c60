import type { Register } from './declaration.js';

export const RISK_CATEGORIES = [
  'access',
  'data',
  'operations',
  'development',
  'people',
  'physical',
  'third_parties',
  'legal',
  'ai',
] as const;

const INHERENT = ['likelihood', 'impact', 'scoreReason'];
const RESIDUAL = ['residualLikelihood', 'residualImpact', 'residualReason'];

export const risks: Register = {
  name: 'risks',
  prefix: 'R',
  managers: ['compliance', 'cybersecurity'],
  states: ['identified', 'in_treatment', 'treated', 'closed'],
  closed: ['closed'],
  fields: {
    description: { kind: 'text' },
    category: { kind: 'choice', options: RISK_CATEGORIES, filter: true },
    assets: { kind: 'line' },
    likelihood: { kind: 'score', scale: 'likelihood', heading: 'inherent' },
    impact: { kind: 'score', scale: 'impact' },
    scoreReason: { kind: 'text' },
    treatment: { kind: 'choice', options: ['reduce', 'avoid', 'share', 'retain'], heading: 'treatment', filter: true },
    treatBy: { kind: 'day' },
    treatmentPlan: { kind: 'text' },
    residualLikelihood: { kind: 'score', scale: 'likelihood', heading: 'residual' },
    residualImpact: { kind: 'score', scale: 'impact' },
    residualReason: { kind: 'text' },
  },
  needs: [
    { when: { state: ['in_treatment', 'treated'] }, fields: [...INHERENT, 'treatment'] },
    {
      when: { state: ['in_treatment'], treatment: ['reduce', 'avoid', 'share'] },
      fields: ['treatmentPlan', 'treatBy'],
    },
    { when: { state: ['treated'] }, fields: RESIDUAL },
  ],
  due: [{ field: 'treatBy', when: { state: ['identified', 'in_treatment'] } }],
  products: { inherent: ['likelihood', 'impact'], residual: ['residualLikelihood', 'residualImpact'] },
  acceptance: { needs: [...INHERENT, 'treatment', ...RESIDUAL] },
  reports: {
    treatment_plan: {
      when: { treatment: ['reduce', 'avoid', 'share', 'retain'] },
      columns: [
        ...['reference', 'title', 'owner', 'inherent', 'treatment', 'treatmentPlan', 'clauses', 'treatBy', 'state'],
        ...['residual', 'acceptance'],
      ],
    },
  },
};
