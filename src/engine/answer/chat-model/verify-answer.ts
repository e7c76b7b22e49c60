import type { Clause } from '../../knowledge/catalogue-schema.js';
import type { Completion } from '../../outbound/chat-request.js';
import { clauseLabel } from '../cite-clause.js';
import type { Draft } from '../draft.js';
import { splitStatements } from '../split-statements.js';
import { type CheckContext, checkStatement, type ModelStatement, type StatementCheck } from './check-statement.js';
import { readCitations } from './read-citations.js';
import { removeLinks } from './remove-links.js';

const LINE_MARKER = /^\s*(?:[-*+]\s+|\d{1,2}[.)]\s+|#{1,6}\s+|>\s*)?/;

function dropEmptyHeadings(lines: string[]): string[] {
  const isHeading = (line: string | undefined): boolean => line === undefined || /^\s*#/.test(line);
  return lines.filter((line, at) => !isHeading(line) || !isHeading(lines.slice(at + 1).find((next) => next.trim())));
}

const TABLE_RULE = /^[\s|:-]+$/;

/** Checks each statement once, however often a growing reply is verified. */
export type CheckStatement = (statement: ModelStatement) => Promise<StatementCheck>;

export function statementChecker(evidence: CheckContext): CheckStatement {
  const verdicts = new Map<string, Promise<StatementCheck>>();
  return (statement) => {
    const key = JSON.stringify([statement.text, statement.isLabel, statement.nearby.map(({ clause }) => clause.id)]);
    if (!verdicts.has(key)) verdicts.set(key, checkStatement(evidence, statement));
    return verdicts.get(key) as Promise<StatementCheck>;
  };
}

/** Removes each statement of a model's reply that its sources do not bear out, and keeps within `maxItems`. */
export async function verifyAnswer(
  evidence: CheckContext,
  reply: Completion,
  maxItems = Infinity,
  check: CheckStatement = statementChecker(evidence),
): Promise<Draft> {
  const { knowledge, sources } = evidence;
  const cited = new Set<Clause>();
  const tally = { items: 0, shortened: false, failedClaims: 0 };
  const lines = removeLinks(reply.text).trim().split('\n');
  const kept: string[] = [];

  for (const [at, line] of lines.entries()) {
    const marker = LINE_MARKER.exec(line)?.[0] ?? '';
    const body = line.slice(marker.length);
    const isHeading = marker.includes('#');
    const isProse = !body.includes('|') && !isHeading;
    const statements = isProse ? splitStatements(body) : [body];
    if (statements.length === 0) kept.push('');
    if (reply.truncated && at === lines.length - 1) statements.pop();

    const nearby = statements.flatMap((text) => readCitations(knowledge, sources, text)?.cites ?? []);
    const opensTable = !isProse && TABLE_RULE.test(lines[at + 1] || 'none');
    const passed: string[] = [];
    for (const text of statements) {
      const verdict = await check({ text, nearby, isLabel: isHeading || opensTable || /[:：][*_]*$/u.test(text) });
      if (!verdict.holds) tally.failedClaims += 1;
      else if (!isHeading && ++tally.items > maxItems) tally.shortened = true;
      else {
        const restated = isProse ? verdict.restates?.clause : undefined;
        for (const clause of restated ? [restated] : verdict.cites.map(({ clause }) => clause)) cited.add(clause);
        passed.push(
          restated ? text.replace(/[.。]?$/u, (stop) => ` (${clauseLabel(knowledge, restated)})${stop}`) : text,
        );
      }
    }
    if (passed.length > 0) kept.push(marker + passed.join(' '));
  }

  // With a statement or a code fence gone, what is left may read as a link.
  const text = removeLinks(
    dropEmptyHeadings(kept)
      .join('\n')
      .replace(/\n{3,}/g, '\n\n')
      .trim(),
  );
  return { text, cited: [...cited], shortened: tally.shortened, failedClaims: tally.failedClaims };
}
