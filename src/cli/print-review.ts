import type { Analysis, Finding } from '../contract/documents/analysis.js';

const LONGEST_QUOTE = 160;

function list(title: string, items: string[]): string | undefined {
  return items.length > 0 ? `${title}\n${items.map((item) => `  - ${item}`).join('\n')}` : undefined;
}

function describeFinding({ clause, title, verdict, doubtful, quotes }: Finding): string {
  const quoted = quotes.slice(0, 2).map(({ lead, text, page, heading }) => {
    const line = [...(lead ? `${lead} … ${text}` : text).replace(/\s+/g, ' ')];
    const place = page ? `p. ${page}` : heading;
    return `\n      ${place ? `${place}: ` : ''}"${line.slice(0, LONGEST_QUOTE).join('')}${line.length > LONGEST_QUOTE ? '…' : ''}"`;
  });
  return `${clause} ${title}: ${verdict}${doubtful ? ' (check this)' : ''}${quoted.join('')}`;
}

export function printReview(file: string, analysis: Analysis): void {
  const { alignmentSummary, findings, gapHighlights, guidedSuggestions, sections } = analysis;
  const evidenced = sections.includes('coverage') ? findings.filter(({ quotes }) => quotes.length > 0) : [];
  const gaps = gapHighlights.map(
    (gap) =>
      `${gap.missingClause} ${gap.clauseTitle} (${gap.criticality}): ${gap.description}\n      ${gap.suggestion}`,
  );
  const parts = [
    `${file}: ${alignmentSummary.overallScore}%\n${analysis.summary}`,
    ...analysis.notices.map(({ text }) => `Note: ${text}`),
    list('Strengths', alignmentSummary.strengths),
    list('Clauses with evidence', evidenced.map(describeFinding)),
    gaps.length > 0 ? list('Gaps', gaps) : list('Areas for improvement', alignmentSummary.improvements),
    list(
      'Recommendations',
      guidedSuggestions.map(({ area, recommendation }) => `${area}: ${recommendation}`),
    ),
    list('Next steps', alignmentSummary.nextSteps),
    analysis.disclaimer,
  ];
  // Control characters in a quote would be commands to the terminal.
  console.log(`${parts.filter(Boolean).join('\n\n')}\n`.replace(/[^\P{Cc}\t\n]/gu, ''));
}
