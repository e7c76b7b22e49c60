import type { Catalogue, Clause } from '../knowledge/catalogue-schema.js';
import type { Guide } from '../knowledge/guides.js';

/** A clause, with how well its requirement and then each of its points answer the question. */
export interface Match {
  clause: Clause;
  relevance: number[];
}

/** What answers a question, or why nothing does. */
export type Sources =
  | { kind: 'clauses'; matches: Match[]; notIn?: readonly Catalogue[] }
  | { kind: 'guide'; guide: Guide; matches: Match[] }
  | { kind: 'comparison'; catalogues: readonly Catalogue[]; matches: Match[] }
  | { kind: 'mapping'; clause: Clause; counterparts: Clause[]; targets: readonly Catalogue[] }
  | { kind: 'overview'; catalogues: readonly Catalogue[]; summaryFirst?: boolean }
  | { kind: 'mandatory'; catalogue: Catalogue }
  | { kind: 'outline'; catalogue: Catalogue; clauses: Clause[] }
  | { kind: 'former-clause'; catalogue: Catalogue; id: string; matches: Match[] }
  | { kind: 'unknown-clause'; catalogue: Catalogue; id: string }
  | { kind: 'unknown-framework'; name: string }
  | { kind: 'unanswered'; catalogues: readonly Catalogue[] }
  | { kind: 'greeting' | 'thanks' };

export const matchOf = (clause: Clause): Match => ({ clause, relevance: [1] });
