import type { DocumentKind } from '../../contract/documents/document-kinds.js';
import type { EncodedDocument } from '../evidence/encode-document.js';
import type { Evidence } from '../evidence/gather-evidence.js';
import { kindsOf, type Reviewable, reviewableClauses } from '../evidence/reviewable.js';
import { declaredKind, nameKinds, nearestKind } from './name-kind.js';

/** A document with evidence for this share of a standard is a manual, whatever it is called. */
const MANUAL_SHARE = 0.5;
const MANUAL_CLAUSES = 20;
/** A clause with fewer quotes than this was only touched in passing, and says less about the kind. */
const FULL_SUPPORT = 4;
/** A "Backup manual" is about backups: the word makes a manual only of a document that ranges this widely. */
const NAMED_MANUAL_SHARE = 0.2;

/** Of several kinds in a title, the likeliest is believed if it agrees this well beside the one that agrees best. */
const TITLE_TRUST = 0.4;

/** The harmonic mean of how much of the kind the evidence covers, and how much of the evidence the kind explains. */
function agreement(catalogue: Reviewable, evidence: Evidence, kind: DocumentKind): number {
  const expected = reviewableClauses(catalogue).filter(({ documents }) => documents.includes(kind));
  const weigh = (id: string): number => Math.min(1, (evidence.get(id)?.length ?? 0) / FULL_SUPPORT);
  const sum = (ids: string[]): number => ids.reduce((total, id) => total + weigh(id), 0);
  return (2 * sum(expected.map(({ id }) => id))) / (expected.length + sum([...evidence.keys()]));
}

/** Goes by the title where the evidence bears it out, and otherwise by the evidence. Nothing if it is off topic. */
export function detectKind(
  catalogue: Reviewable,
  document: EncodedDocument,
  found: Evidence,
): DocumentKind | undefined {
  const bearing = [...found].map(([id, all]) => [id, all.filter(({ label }) => label !== 'unrelated')] as const);
  const evidence: Evidence = new Map(bearing.filter(([, supports]) => supports.length > 0));
  if (evidence.size === 0) return declaredKind(document, catalogue);
  if (catalogue.checklistFor) return catalogue.checklistFor.document;
  const named = nameKinds(document);
  const share = evidence.size / reviewableClauses(catalogue).length;
  if (share >= MANUAL_SHARE && evidence.size >= MANUAL_CLAUSES) return 'manual';
  if (named.includes('manual') && share >= NAMED_MANUAL_SHARE) return 'manual';

  const available = kindsOf(catalogue).filter((kind) => kind !== 'manual');
  const agrees = (kind: DocumentKind): number => agreement(catalogue, evidence, kind);
  const titled = named.flatMap((kind) => nearestKind(kind, available) ?? []).filter((kind) => agrees(kind) > 0);
  const best = Math.max(...(titled.length > 0 ? titled : available).map(agrees));
  return titled.find((kind) => agrees(kind) >= best * TITLE_TRUST) ?? available.find((kind) => agrees(kind) === best);
}
