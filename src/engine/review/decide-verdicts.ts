import type { ElementFinding, Finding, Quote, Verdict } from '../../contract/analysis.js';
import type { DocumentKind } from '../../contract/document-kinds.js';
import type { Clause } from '../knowledge/catalogue-schema.js';
import type { Evidence, Support } from './find-evidence.js';
import { type Reviewable, reviewableClauses } from './reviewable.js';

const QUOTES_PER_STANCE = 2;
/** A second quote, or an affirmation beside a plan, must be nearly as good a match as the best. */
const NEAR = 0.1;

/** Documents whose whole subject is a conditional duty: whoever writes one is bound by it. */
const PRESUMING: DocumentKind[] = ['transfer-policy', 'consent-procedure', 'impact-assessment', 'processing-records'];

function weighElement(supports: Support[]): { status: ElementFinding['status']; quotes: Quote[] } {
  const ranked = supports.toSorted((a, b) => b.score - a.score);
  const firm = ranked.filter((support) => support.firm);
  const near = firm.filter(({ score }) => score >= (firm[0]?.score ?? 0) - NEAR);
  const quoted = (from: Support[], stance: Quote['stance']): Quote[] =>
    from
      .map(({ quote }) => quote)
      .filter((quote) => quote.stance === stance)
      .slice(0, QUOTES_PER_STANCE);

  const [denials, statements, plans] = [quoted(ranked, 'denies'), quoted(near, 'affirms'), quoted(near, 'plans')];
  // A document that says both is shown saying both.
  if (denials.length > 0) return { status: 'contradicted', quotes: [...denials, ...statements] };
  if (statements.length > 0) return { status: 'found', quotes: statements };
  if (plans.length > 0) return { status: 'planned', quotes: plans };
  const quotes = ranked.slice(0, 1).map(({ quote }) => quote);
  return { status: quotes[0]?.stance === 'plans' ? 'planned' : 'lacking', quotes };
}

function verdictOf(elements: ElementFinding[], isExpected: boolean): Verdict {
  if (elements.some(({ status }) => status === 'contradicted')) return 'contradicted';
  if (elements.every(({ status }) => status === 'found')) return 'met';
  if (elements.some(({ quotes }) => quotes.length > 0)) return 'partial';
  return isExpected ? 'missing' : 'out_of_scope';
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
  const elements = clause.elements.map(({ label }, at): ElementFinding => {
    const weighed = weighElement(supports.filter(({ element }) => element === at));
    return { label, status: weighed.status, quotes: weighed.quotes.map(place) };
  });

  const isExpected = kind === 'manual' || clause.documents.includes(kind);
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
