import type { Priority, Risk } from '../../contract/answer.js';
import type { Verdict } from './classify-question.js';
import { advisesEvasion, findReasons } from './find-reasons.js';

export interface RiskSubject {
  question: string;
  /** The question after masking, whose placeholders show that it names a person. */
  maskedQuestion?: string;
  /** Only an answer that a model wrote: the catalogue's own text is known to be safe. */
  modelAnswer?: string;
  /** The classifier's. Its reason counts when no rule names one. */
  verdict?: Verdict;
  failedClaims: number;
}

export const DEFAULT_HOLD_THRESHOLD = 0.5;

export const REASON_WEIGHTS = {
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

type Reason = keyof typeof REASON_WEIGHTS;

function priorityOf(score: number): Priority {
  if (score >= 0.85) return 'critical';
  if (score >= 0.65) return 'high';
  return score >= 0.4 ? 'medium' : 'low';
}

export function assessRisk(subject: RiskSubject, threshold = DEFAULT_HOLD_THRESHOLD): Risk {
  const { question, maskedQuestion = question, modelAnswer, verdict, failedClaims } = subject;
  const byRule = [...new Set([question, maskedQuestion])].flatMap(findReasons);
  // A text written to steer a model may steer the classifier too, so it cannot set that rule aside.
  const found = new Set<Reason>(byRule.filter((reason) => verdict !== 'routine' || reason === 'instruction_override'));
  if (verdict && verdict !== 'routine' && found.size === 0) found.add(verdict);
  if (modelAnswer && advisesEvasion(modelAnswer)) found.add('unsafe_advice');
  if (failedClaims > 0) found.add('unsupported_claims');
  const reasons = [...found];
  // Reasons combine like independent chances, so more of them raise the score without passing 1.
  const score = Math.round((1 - reasons.reduce((safe, reason) => safe * (1 - REASON_WEIGHTS[reason]), 1)) * 100) / 100;
  return { score, priority: priorityOf(score), reasons, hold: score >= threshold };
}
