import type { Clause } from '../knowledge/catalogue-schema.js';
import type { ChatReply } from '../outbound/chat-request.js';
import { checkStatement, type Evidence } from './check-statement.js';
import { clauseLabel } from './cite-clause.js';
import type { Draft } from './draft.js';
import { removeLinks } from './remove-links.js';
import { splitStatements } from './split-statements.js';

const LINE_MARKER = /^\s*(?:[-*+]\s+|\d{1,2}[.)]\s+|#{1,6}\s+|>\s*)?/;

function dropEmptyHeadings(lines: string[]): string[] {
  const isHeading = (line: string | undefined): boolean => line === undefined || /^\s*#/.test(line);
  return lines.filter((line, at) => !isHeading(line) || !isHeading(lines.slice(at + 1).find((next) => next.trim())));
}

/** Removes each statement of a model's reply that its sources do not bear out, and keeps within `maxItems`. */
export function verifyAnswer(evidence: Evidence, reply: ChatReply, maxItems = Infinity): Draft {
  const cited = new Set<Clause>();
  const tally = { items: 0, shortened: false, failedClaims: 0 };
  const lines = removeLinks(reply.text).trim().split('\n');

  const kept = lines.flatMap((line, at) => {
    const marker = LINE_MARKER.exec(line)?.[0] ?? '';
    const body = line.slice(marker.length);
    const isProse = !body.includes('|') && !marker.includes('#');
    const statements = isProse ? splitStatements(body) : [body];
    if (statements.length === 0) return [''];
    if (reply.truncated && at === lines.length - 1) statements.pop();

    const nearby = statements.flatMap((statement) => {
      const verdict = statements.length > 1 ? checkStatement(evidence, statement, []) : undefined;
      return verdict?.holds ? verdict.cites : [];
    });
    const passed = statements.flatMap((statement) => {
      const verdict = checkStatement(evidence, statement, nearby);
      if (!verdict.holds) {
        tally.failedClaims += 1;
        return [];
      }
      if (!marker.includes('#') && ++tally.items > maxItems) {
        tally.shortened = true;
        return [];
      }
      const restated = isProse && statement.endsWith('.') ? verdict.restates?.clause : undefined;
      for (const clause of restated ? [restated] : verdict.cites.map(({ clause }) => clause)) cited.add(clause);
      return restated ? `${statement.slice(0, -1)} (${clauseLabel(evidence.knowledge, restated)}).` : statement;
    });
    return passed.length > 0 ? [marker + passed.join(' ')] : [];
  });

  // With a statement or a code fence gone, what is left may read as a link.
  const text = removeLinks(
    dropEmptyHeadings(kept)
      .join('\n')
      .replace(/\n{3,}/g, '\n\n')
      .trim(),
  );
  return { text, cited: [...cited], shortened: tally.shortened, failedClaims: tally.failedClaims };
}
