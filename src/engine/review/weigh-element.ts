import type { ElementFinding, Quote } from '../../contract/documents/analysis.js';
import type { Support } from '../evidence/gather-evidence.js';

export type Weighed = Pick<ElementFinding, 'status' | 'doubtful' | 'shortfall'> & { quotes: Quote[] };

const QUOTES_PER_KIND = 2;

/** The first decides, and a second is shown only if the judge is sure of it. */
function restingOn(status: Weighed['status'], supports: Support[], beside: Support[] = []): Weighed {
  const shown = supports.filter(({ doubtful }, at) => at === 0 || !doubtful).slice(0, QUOTES_PER_KIND);
  return {
    status,
    quotes: [...shown, ...beside.slice(0, 1)].map(({ quote }) => quote),
    // Where a document says two things, a person must choose.
    doubtful: supports[0]?.doubtful || beside.length > 0 || undefined,
    shortfall: supports[0]?.shortfall,
  };
}

/** What the quotes on one element add up to. A denial outweighs a statement, and a figure outweighs a rule without one. */
export function weighElement(supports: readonly Support[]): Weighed {
  const ranked = supports.toSorted((a, b) => b.chance - a.chance);
  const labelled = (label: Support['label']): Support[] => ranked.filter((support) => support.label === label);
  const statements = labelled('states').toSorted(
    (a, b) => Number(b.keepsLimits ?? false) - Number(a.keepsLimits ?? false),
  );
  const denials = labelled('contradicts').filter(({ shortfall }) => !shortfall);
  const wrongFigures = [...labelled('contradicts'), ...labelled('partly')].filter(({ shortfall }) => shortfall?.stated);
  const [statement, denial, wrongFigure] = [statements[0], denials[0], wrongFigures[0]];

  if (denial && (!denial.doubtful || !statement)) return restingOn('contradicted', denials, statements);
  if (statement && (statement.keepsLimits || !wrongFigure)) {
    return restingOn('found', statements, [...denials, ...wrongFigures]);
  }
  if (wrongFigure) return restingOn(wrongFigure.label === 'contradicts' ? 'contradicted' : 'partly', [wrongFigure]);
  if (labelled('partly').length > 0) return restingOn('partly', labelled('partly'));
  if (labelled('plans').length > 0) return restingOn('planned', labelled('plans'));
  return restingOn('lacking', labelled('unrelated').slice(0, 1));
}
