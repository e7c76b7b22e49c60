import type { Analysis } from '../../../src/contract/documents/analysis.js';

/** A small review with every field filled. `say` supplies each piece of free text, given a name for it. */
export function sampleAnalysis(say: (field: string) => string = (field) => `The ${field}.`): Analysis {
  const tally = { percent: 25, total: 2, met: 0, partial: 1, contradicted: 0, missing: 1 };
  const common = { theme: 'access', criticality: 'high', scored: true, judgedBy: 'local' } as const;
  const quote = { text: say('quote'), page: 3, heading: say('heading'), start: 0, end: 9, before: '', after: '' };
  return {
    alignmentSummary: {
      overallScore: 25,
      strengths: [say('strength')],
      improvements: [say('improvement')],
      nextSteps: [say('next step')],
    },
    clauseMapping: {
      totalClauses: 2,
      addressedCount: 1,
      addressedClauses: [
        { clauseNumber: 'A.5.15', clauseTitle: say('first title'), strength: 'fair', coverage: say('coverage') },
      ],
    },
    gapHighlights: [
      {
        missingClause: 'A.5.18',
        clauseTitle: say('second title'),
        criticality: 'high',
        description: say('gap'),
        suggestion: say('suggestion'),
      },
    ],
    guidedSuggestions: [{ area: say('area'), priority: 'medium', recommendation: say('recommendation') }],
    findings: [
      {
        ...common,
        clause: 'A.5.15',
        title: say('first title'),
        verdict: 'partial',
        requirement: say('first requirement'),
        onlyIf: say('condition'),
        elements: [
          { label: say('planned element'), status: 'planned', quotes: [0] },
          { label: say('lacking element'), status: 'lacking', quotes: [] },
        ],
        quotes: [{ ...quote, stance: 'plans' }],
        suggestedWording: say('first wording'),
      },
      {
        ...common,
        clause: 'A.5.18',
        title: say('second title'),
        verdict: 'missing',
        requirement: say('second requirement'),
        elements: [],
        quotes: [],
        suggestedWording: say('second wording'),
      },
    ],
    standard: { id: 'iso-27001', name: 'ISO 27001', edition: '2022' },
    objective: 'all',
    sections: ['strengths', 'improvements', 'nextSteps', 'coverage', 'gaps', 'suggestions'],
    language: 'en',
    summary: say('summary'),
    documentKind: { id: 'access-control-policy', label: say('kind'), chosenBy: 'detection', options: [] },
    score: tally,
    wholeStandard: { ...tally, percent: 1, total: 50, missing: 49 },
    themes: [{ ...tally, id: 'access', title: say('theme'), outOfScope: 0 }],
    offTopic: false,
    document: { pages: 4, language: 'en', ocrPages: [2], unreadPages: [4] },
    method: { judge: 'local', description: say('method') },
    notices: [{ code: 'ocr', text: say('notice') }],
    disclaimer: say('disclaimer'),
  };
}
