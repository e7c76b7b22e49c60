import type { AssessedClause, LibraryVerdict } from '../../contract/compliance/assessments.js';
import type { Finding } from '../../contract/documents/analysis.js';
import type { Evidence, Support } from '../evidence/gather-evidence.js';
import type { Catalogue } from '../knowledge/catalogue-schema.js';
import { decideVerdicts } from '../review/decide-verdicts.js';
import { misfilledFinder } from './find-misfilled.js';

export interface JudgedDocument {
  /** Anything that tells the documents apart, since two may have one name. */
  versionId: string;
  file: string;
  /** From `findEvidence`. */
  evidence: Evidence;
}

export type LibraryFinding = Omit<Finding, 'verdict' | 'quotes'> &
  Pick<AssessedClause, 'quotes'> & { verdict: LibraryVerdict };

/** A blank that is filled with the wrong kind of value is as good as unfilled. */
const asUnfilled = ({ element, quote, chance }: Support): Support => ({
  ...{ element, chance, label: 'plans', doubtful: false },
  quote: { ...quote, stance: 'plans' },
  shortfall: { code: 'blank' },
});

function mergeEvidence(catalogue: Catalogue, documents: readonly JudgedDocument[]): Evidence {
  const isMisfilled = misfilledFinder(catalogue);
  const checked = (support: Support): Support =>
    ['states', 'partly'].includes(support.label) && isMisfilled(support.quote.text) ? asUnfilled(support) : support;
  const merged: Evidence = new Map();
  for (const { versionId, evidence } of documents) {
    for (const [clause, supports] of evidence) {
      const all = merged.get(clause) ?? [];
      merged.set(clause, all);
      all.push(
        ...supports.map(checked).map((support) => ({ ...support, quote: { ...support.quote, file: versionId } })),
      );
    }
  }
  return merged;
}

/** One finding per clause, from the best quotes of any document. The order of the documents makes no difference. */
export function judgeLibrary(catalogue: Catalogue, documents: readonly JudgedDocument[]): LibraryFinding[] {
  const names = new Map(documents.map(({ versionId, file }) => [versionId, file]));
  const inOrder = documents.toSorted((a, b) => a.file.localeCompare(b.file, 'en'));
  return decideVerdicts(catalogue, mergeEvidence(catalogue, inOrder), 'manual').map((finding) => ({
    ...finding,
    verdict: finding.verdict === 'out_of_scope' ? 'missing' : finding.verdict,
    quotes: finding.quotes.map(({ file: versionId = '', ...quote }) => ({
      ...quote,
      versionId,
      file: names.get(versionId) ?? '',
    })),
  }));
}
