import type { Analysis, Finding, Tally, Verdict } from '../../contract/documents/analysis.js';
import type { Catalogue } from '../knowledge/catalogue-schema.js';

type Judged = Pick<Finding, 'verdict'>;

const count = (findings: Judged[], verdict: Verdict): number => findings.filter((it) => it.verdict === verdict).length;

export function tallyFindings(findings: Judged[]): Tally {
  const [met, partial, total] = [count(findings, 'met'), count(findings, 'partial'), findings.length];
  return {
    percent: total === 0 ? 0 : Math.round((100 * (met + partial / 2)) / total),
    total,
    met,
    partial,
    contradicted: count(findings, 'contradicted'),
    missing: count(findings, 'missing'),
  };
}

export function tallyThemes(themes: Catalogue['themes'], findings: Finding[]): Analysis['themes'] {
  return themes.flatMap(({ id, title }) => {
    const own = findings.filter(({ theme }) => theme === id);
    return own.length > 0 ? { id, title, ...tallyFindings(own), outOfScope: count(own, 'out_of_scope') } : [];
  });
}
