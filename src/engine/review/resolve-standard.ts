import {
  CUSTOM_STANDARD_FAULTS,
  type CustomStandardFault,
  findCustomStandardFault,
} from '../../contract/compliance/custom-standard.js';
import type { Engine } from '../engine.js';
import type { Catalogue } from '../knowledge/catalogue-schema.js';
import { resolveFramework } from '../knowledge/find-frameworks.js';

export class UnknownStandardError extends Error {
  override readonly name = 'UnknownStandardError';
  readonly code = 'unknown_standard';
  /** The names of the standards that can be reviewed against. */
  readonly available: string[];

  /** `fault` is set where the name does not even look like a standard's. */
  constructor(
    catalogues: readonly Catalogue[],
    readonly fault?: CustomStandardFault,
  ) {
    const cause = fault ? CUSTOM_STANDARD_FAULTS[fault] : 'There is no catalogue for this standard.';
    super(`${cause} Available: ${catalogues.map(({ id }) => id).join(', ')}.`);
    this.available = catalogues.map(({ name }) => name);
  }
}

export interface Standard {
  name: string;
  /** Absent for a standard that only a configured model can review. */
  catalogue?: Catalogue;
}

/** Reads an id, name or alias. It needs no document, so a caller can refuse before reading one. */
export function resolveStandard({ knowledge, settings }: Engine, name: string): Standard {
  const catalogue = resolveFramework(knowledge.catalogues, name);
  if (catalogue) return { name: catalogue.name, catalogue };
  const fault = findCustomStandardFault(name);
  if (fault || !settings.LLM_PROVIDER) throw new UnknownStandardError(knowledge.catalogues, fault);
  return { name: name.trim() };
}
