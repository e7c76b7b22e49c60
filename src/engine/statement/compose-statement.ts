import { createHash } from 'node:crypto';
import type { Decision } from '../../contract/compliance/assessments.js';
import type { Implementation } from '../../contract/compliance/statement.js';
import { isCompulsory, isControl } from '../assessment/exclusions.js';
import type { Catalogue, Clause } from '../knowledge/catalogue-schema.js';
import { clauseKey, type Knowledge } from '../knowledge/knowledge.js';

/** What people typed for one control. */
export interface RowNotes {
  clause: string;
  reason?: string;
  ownerId?: string;
  implementation?: Implementation;
}

export interface NamedRisk {
  id: string;
  reference: string;
  title: string;
}

/** A row in no language, as it is signed and kept. */
export interface StatedRow extends Omit<RowNotes, 'reason'> {
  applicable: boolean;
  /** The open risks that name it as a control: the first few, and how many there are. */
  risks: NamedRisk[];
  riskCount: number;
  /** The keys of the clauses of law that it helps to meet. */
  obligations: string[];
  /** The framework itself asks for it, or its category settles the matter. */
  basis?: 'framework' | 'category';
  /** People's own words. */
  stated: string[];
}

export interface StatementInput {
  knowledge: Knowledge;
  catalogue: Catalogue;
  /** The ids of the assessed clauses. */
  clauses: readonly string[];
  decisions: ReadonlyMap<string, Pick<Decision, 'kind' | 'reason' | 'inclusion' | 'byScope'>>;
  notes: ReadonlyMap<string, RowNotes>;
  /** By clause key. */
  risks: ReadonlyMap<string, NamedRisk[]>;
  /** The frameworks that the organisation's profile names. */
  frameworks: readonly string[];
  /** The keys of the clauses that are not applicable in any of its assessments. */
  excluded: ReadonlySet<string>;
}

const RISKS_NAMED = 10;

/** A duty that binds only some organisations is no reason until a person says so. */
function obligationsOf({ knowledge, frameworks, excluded }: StatementInput, clause: Clause): string[] {
  const binds = ({ framework, onlyIf, elements }: Clause) =>
    framework !== clause.framework &&
    frameworks.includes(framework) &&
    knowledge.catalogue(framework)?.kind === 'law' &&
    elements.length > 0 &&
    !onlyIf;
  const keys = knowledge.related(clause).filter(binds).map(clauseKey);
  return keys.filter((key) => !excluded.has(key)).sort(new Intl.Collator('en', { numeric: true }).compare);
}

function basisOf(catalogue: Catalogue, clause: Clause): StatedRow['basis'] {
  if (catalogue.optionalThemes?.includes(clause.theme)) return 'category';
  return isCompulsory(catalogue, clause) || !(isControl(catalogue, clause) || clause.onlyIf) ? 'framework' : undefined;
}

function stateRow(input: StatementInput, clause: Clause): StatedRow {
  const decision = input.decisions.get(clause.id);
  const { reason, ownerId, implementation } = input.notes.get(clause.id) ?? {};
  const risks = input.risks.get(clauseKey(clause)) ?? [];
  const row = { clause: clause.id, risks: risks.slice(0, RISKS_NAMED), riskCount: risks.length };
  if (decision?.byScope) {
    return { ...row, applicable: false, risks: [], riskCount: 0, obligations: [], basis: 'category', stated: [] };
  }
  if (decision?.kind === 'not_applicable')
    return { ...row, applicable: false, obligations: [], stated: [decision.reason] };
  return {
    ...row,
    applicable: true,
    obligations: obligationsOf(input, clause),
    basis: basisOf(input.catalogue, clause),
    stated: [...new Set([reason, decision?.inclusion].flatMap((text) => text || []))],
    ownerId,
    implementation,
  };
}

/** A framework with an annex is stated on its controls alone, since its other clauses cannot be excluded. */
export function composeStatement(input: StatementInput): StatedRow[] {
  const assessed = new Set(input.clauses);
  const clauses = input.catalogue.clauses.filter(({ id }) => assessed.has(id));
  const controls = clauses.filter((clause) => isControl(input.catalogue, clause));
  return (controls.length > 0 ? controls : clauses).map((clause) => stateRow(input, clause));
}

export const digestOf = (content: unknown): string =>
  createHash('sha256').update(JSON.stringify(content)).digest('hex');
