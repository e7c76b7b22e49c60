import { inCurrency, liesWithin, parseRange } from '../ranges.js';
import type { Conditions, DecisionRule, DecisionTable } from './table.js';

/** By id, an option or a written range. */
export type Facts = Readonly<Record<string, string | undefined>>;

export type RuleOutcome =
  { rule: DecisionRule; missing?: undefined; used: string[] } | { rule?: undefined; missing: string; used: string[] };

/** The facts that leave the conditions open, so none if they hold; undefined if one fails. */
export function openFacts({ currency }: DecisionTable, when: Conditions, facts: Facts): string[] | undefined {
  const results = Object.entries(when).map(([id, wanted]): [string, boolean | undefined] => {
    const value = facts[id];
    if (value === undefined) return [id, undefined];
    return [
      id,
      Array.isArray(wanted) ? wanted.includes(value) : liesWithin(inCurrency(parseRange(value), currency), wanted),
    ];
  });
  if (results.some(([, holds]) => holds === false)) return undefined;
  return results.filter(([, holds]) => holds === undefined).map(([id]) => id);
}

const conclusionOf = ({ says, values, fines }: DecisionRule): string => JSON.stringify([says, values, fines]);

/** The rule that decides, or the first fact that could change the conclusion; and the facts that led there. */
export function applyRules(table: DecisionTable, facts: Facts): RuleOutcome {
  const rules = table.rules.filter(
    ({ given, when: { law } }) => (!given || facts[given] !== undefined) && (!law || openFacts(table, { law }, facts)),
  );
  const possible = rules.flatMap((rule) => {
    const open = openFacts(table, rule.when, facts);
    return open ? { rule, open } : [];
  });
  // The last rule has no conditions, so one always holds.
  const holding = possible.findIndex(({ open }) => open.length === 0);
  const { rule } = possible[holding] as { rule: DecisionRule };
  const before = possible.slice(0, holding);
  const pending = before.some((other) => conclusionOf(other.rule) !== conclusionOf(rule)) ? before[0] : undefined;

  const reached = rules.slice(0, rules.indexOf(pending?.rule ?? rule) + 1);
  const used = Object.keys(table.facts).filter(
    (id) => facts[id] !== undefined && reached.some(({ when }) => id in when),
  );
  const missing = pending?.open[0];
  return missing ? { missing, used } : { rule, used };
}
