import type { Catalogue, Clause } from './catalogue-schema.js';
import { type Guide, loadGuides } from './guides.js';
import { loadCatalogues } from './load-catalogues.js';

export interface Knowledge {
  catalogues: readonly Catalogue[];
  guides: readonly Guide[];
  catalogue(id: string): Catalogue | undefined;
  clause(framework: string, id: string): Clause | undefined;
  /** By a key such as `gdpr:Art. 33`. */
  clauseAt(key: string): Clause | undefined;
  /** Counterparts in other catalogues, whichever side lists the link. */
  related(clause: Clause): Clause[];
}

export const clauseKey = ({ framework, id }: Clause): string => `${framework}:${id}`;

/** By key, the clauses that list it as related. */
function listersOf(clauses: readonly Clause[]): Map<string, Clause[]> {
  const listers = new Map<string, Clause[]>();
  for (const clause of clauses) {
    for (const key of clause.related) listers.set(key, [...(listers.get(key) ?? []), clause]);
  }
  return listers;
}

export function createKnowledge(catalogues: readonly Catalogue[], guides: readonly Guide[] = []): Knowledge {
  const byId = new Map(catalogues.map((catalogue) => [catalogue.id, catalogue]));
  const all = catalogues.flatMap((catalogue) => catalogue.clauses);
  const clauses = new Map(all.map((clause) => [clauseKey(clause), clause]));
  let listedBy: Map<string, Clause[]> | undefined;
  return {
    catalogues,
    guides,
    catalogue: (id) => byId.get(id),
    clause: (framework, id) => clauses.get(`${framework}:${id}`),
    clauseAt: (key) => clauses.get(key),
    related(clause) {
      listedBy ??= listersOf(all);
      const listed = clause.related.flatMap((other) => clauses.get(other) ?? []);
      return [...new Set([...listed, ...(listedBy.get(clauseKey(clause)) ?? [])])];
    },
  };
}

/** What one organisation sees: the shipped content, and the texts it imported. */
export function withOwnCatalogues(knowledge: Knowledge, own: readonly Catalogue[]): Knowledge {
  return own.length === 0 ? knowledge : createKnowledge([...own, ...knowledge.catalogues], knowledge.guides);
}

let shipped: Knowledge | undefined;

/** The content that ships with the product, read once. */
export function loadKnowledge(): Knowledge {
  shipped ??= createKnowledge(loadCatalogues(), loadGuides());
  return shipped;
}
