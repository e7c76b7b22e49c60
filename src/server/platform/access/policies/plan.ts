import { EVERYONE, PEOPLE, type Policy } from '../rule.js';

export const planPolicy = {
  'plan.readUsage': { actors: EVERYONE, auditors: true, reads: true },
  /** The command lets anyone through on a demo server, and otherwise asks for `installation.manage`. */
  'plan.resetUsage': { actors: ['visitor', 'user'] },
  'plan.readBilling': { actors: ['visitor', 'user'], auditors: true },
  'plan.buy': { actors: ['visitor', 'user'] },
  'plan.manageBilling': { actors: PEOPLE },
} satisfies Policy;
