import type { Catalogue, Clause } from '../../knowledge/catalogue-schema.js';

/** A clause, with how well its requirement and then each of its points answer the question. */
export interface Match {
  clause: Clause;
  relevance: number[];
}

/** What a question looks up in the catalogues themselves. */
export type Reference =
  | { kind: 'clauses'; matches: Match[] }
  | { kind: 'comparison'; matches: Match[] }
  | { kind: 'mapping'; clause: Clause; counterparts: Clause[]; targets: readonly Catalogue[] }
  | { kind: 'overview'; catalogues: readonly Catalogue[] }
  | { kind: 'mandatory'; catalogue: Catalogue }
  | { kind: 'outline'; catalogue: Catalogue; clauses: Clause[] }
  | { kind: 'former-clause'; catalogue: Catalogue; id: string; matches: Match[] }
  | { kind: 'unknown-clause'; catalogue: Catalogue; id: string };

export const matchOf = (clause: Clause): Match => ({ clause, relevance: [1] });
