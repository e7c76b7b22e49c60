import type { ElementFinding, Finding, Quote, Verdict } from '../../contract/documents/analysis.js';
import type { DocumentKind } from '../../contract/documents/document-kinds.js';
import type { Evidence, Support } from '../evidence/gather-evidence.js';
import { type Reviewable, reviewableClauses } from '../evidence/reviewable.js';
import type { Clause } from '../knowledge/catalogue-schema.js';
import { weighElement } from './weigh-element.js';

/** Documents whose whole subject is a conditional duty: whoever writes one is bound by it. */
const PRESUMING: DocumentKind[] = ['transfer-policy', 'consent-procedure', 'impact-assessment', 'processing-records'];

const isCredited = ({ status }: ElementFinding): boolean => status === 'found' || status === 'partly';

/** A plan earns nothing, and neither does a passage that is only near the subject. */
function verdictOf(elements: ElementFinding[], isExpected: boolean): Verdict {
  if (elements.some(({ status }) => status === 'contradicted')) return 'contradicted';
  if (elements.every(({ status }) => status === 'found')) return 'met';
  if (elements.some(isCredited)) return 'partial';
  return isExpected || elements.some(({ status }) => status === 'planned') ? 'missing' : 'out_of_scope';
}

/** Whether the verdict would change if the judge were wrong wherever it is in doubt. */
function isDoubtful(verdict: Verdict, elements: ElementFinding[]): boolean {
  const inDoubt = ({ doubtful }: ElementFinding): boolean => doubtful === true;
  if (verdict === 'contradicted') return elements.filter(({ status }) => status === 'contradicted').every(inDoubt);
  if (verdict === 'partial') return elements.filter(isCredited).every(inDoubt);
  return elements.some(inDoubt);
}

function judgeClause(clause: Clause, supports: Support[], kind: DocumentKind): Finding {
  const quotes: Quote[] = [];
  const place = (quote: Quote): number => {
    const { start, end, file, stance } = quote;
    const at = quotes.findIndex(
      (it) => it.start === start && it.end === end && it.file === file && it.stance === stance,
    );
    return at >= 0 ? at : quotes.push(quote) - 1;
  };
  const isExpected = kind === 'manual' || clause.documents.includes(kind);
  const isWorthShowing = ({ label, doubtful }: Support): boolean =>
    isExpected || (label !== 'unrelated' && !(label === 'plans' && doubtful));
  const elements = clause.elements.map(({ label }, at): ElementFinding => {
    const weighed = weighElement(supports.filter((support) => support.element === at && isWorthShowing(support)));
    return { label, ...weighed, quotes: weighed.quotes.map(place) };
  });

  const verdict = verdictOf(elements, isExpected);
  const isPresumed = PRESUMING.includes(kind) && clause.documents[0] === kind;
  const mayNotApply = Boolean(clause.onlyIf) && verdict === 'missing' && !isPresumed;
  const unmet = clause.elements.filter((_, at) => elements[at]?.status !== 'found');
  return {
    clause: clause.id,
    title: clause.title,
    theme: clause.theme,
    criticality: clause.criticality,
    verdict,
    doubtful: isDoubtful(verdict, elements) || undefined,
    requirement: clause.requirement,
    onlyIf: clause.onlyIf,
    scored: isExpected && !mayNotApply,
    elements,
    quotes,
    suggestedWording:
      verdict === 'out_of_scope' ? undefined : unmet.map(({ wording }) => wording).join(' ') || undefined,
    judgedBy: 'local',
  };
}

/** A finding for each reviewable clause. A `manual`, like a whole library, is expected to cover them all. */
export function decideVerdicts(catalogue: Reviewable, evidence: Evidence, kind: DocumentKind = 'manual'): Finding[] {
  return reviewableClauses(catalogue).map((clause) => judgeClause(clause, evidence.get(clause.id) ?? [], kind));
}
