import type { Priority, Risk } from '../../contract/chat/answer.js';

export const DEFAULT_HOLD_THRESHOLD = 0.5;

const REASON_WEIGHTS = {
  live_incident: 0.85,
  concealment: 0.75,
  unsafe_advice: 0.75,
  legal_proceedings: 0.65,
  decision_about_person: 0.6,
  own_penalty: 0.6,
  instruction_override: 0.6,
  special_data: 0.55,
  unsupported_claims: 0.5,
} as const;

export type Reason = keyof typeof REASON_WEIGHTS;

export const isReason = (name: string): name is Reason => name in REASON_WEIGHTS;

function priorityOf(score: number): Priority {
  if (score >= 0.85) return 'critical';
  if (score >= 0.65) return 'high';
  return score >= 0.4 ? 'medium' : 'low';
}

export function assessRisk(reasons: Reason[], threshold = DEFAULT_HOLD_THRESHOLD): Risk {
  // Reasons combine like independent chances, so more of them raise the score without passing 1.
  const score = Math.round((1 - reasons.reduce((safe, reason) => safe * (1 - REASON_WEIGHTS[reason]), 1)) * 100) / 100;
  return { score, priority: priorityOf(score), reasons, hold: score >= threshold };
}
