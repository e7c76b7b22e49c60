import type { z } from 'zod';
import type { Citation } from '../../../contract/chat/answer.js';
import type { Catalogue } from '../../../engine/knowledge/catalogue-schema.js';
import { clauseParts, clausesAt, partsOf } from '../../../engine/knowledge/clause-ids.js';
import { resolveFramework } from '../../../engine/knowledge/find-frameworks.js';
import type { Knowledge } from '../../../engine/knowledge/knowledge.js';
import { presentClause } from '../../standards/present-standard.js';
import type { GET_CLAUSE } from './inputs.js';
import { ToolError } from './tool.js';

export const nameCitation = ({ framework, clause, title }: Citation) => ({ framework, clause, title });

export function listStandards({ catalogues }: Knowledge): object {
  return { standards: catalogues.map(({ id, name, title, edition }) => ({ id, name, title, edition })) };
}

export function findCatalogue({ catalogues }: Knowledge, name: string): Catalogue {
  const catalogue = resolveFramework(catalogues, name);
  if (!catalogue) throw new ToolError('There is no catalogue for this standard. Call list_standards.');
  return catalogue;
}

/** Never gives a neighbouring clause in place of the one that was named. */
export function getClause(knowledge: Knowledge, input: z.output<typeof GET_CLAUSE.input>): object {
  const catalogue = findCatalogue(knowledge, input.standard);
  const parts = clauseParts(input.clause);
  const near = parts.length > 0 ? clausesAt(catalogue, parts) : [];
  const alike = near.filter((clause) => partsOf(clause).join() === parts.join());
  const clause = knowledge.clause(catalogue.id, input.clause) ?? (alike.length === 1 ? alike[0] : undefined);
  if (!clause) {
    const ids = near.slice(0, 20).map(({ id }) => id);
    throw new ToolError(`The catalogue has no such clause.${ids.length > 0 ? ` Nearest: ${ids.join(', ')}.` : ''}`);
  }
  const { excerpt, related, ...rest } = presentClause(knowledge, clause, input.language);
  return { ...rest, requirement: excerpt, related: related.map(nameCitation) };
}
