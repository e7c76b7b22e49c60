import { z } from 'zod';
import { RECORD_SOURCES, RECORD_YEARS, type RecordSource, yearsAfter } from '../../contract/compliance/records.js';
import { holds } from '../../contract/registers/declaration.js';
import type { Entry } from '../../contract/registers/replies.js';
import { frameworkOfKey } from '../decisions/deadline-rules.js';
import { clauseKeySchema } from '../knowledge/catalogue-schema.js';
import { readContentFile } from '../knowledge/read-content-file.js';
import { packagePath } from '../package-path.js';

const ruleSchema = z.strictObject({
  when: z.record(z.string(), z.array(z.string())).optional(),
  has: z.array(z.string()).default([]),
  recent: z.string().optional(),
  linked: z.boolean().optional(),
  clauses: z.array(clauseKeySchema).min(1),
});
const sourceSchema = z.strictObject({ omit: z.array(z.string()).default([]), rules: z.array(ruleSchema) });
const fileSchema = z.record(z.enum(RECORD_SOURCES), sourceSchema);

let loaded: z.infer<typeof fileSchema> | undefined;

export function evidenceRules(source: RecordSource): z.infer<typeof sourceSchema> {
  loaded ??= readContentFile(packagePath('content/registers/evidence.yaml'), fileSchema);
  return loaded[source];
}

/** The keys of all the clauses that it could serve. */
export const servableClauses = (source: RecordSource): string[] =>
  evidenceRules(source).rules.flatMap(({ clauses }) => clauses);

function meets({ when, has, recent }: z.infer<typeof ruleSchema>, entry: Entry, since: string): boolean {
  const facts: Record<string, unknown> = { ...entry.values, acceptance: entry.acceptance, changedAt: entry.changedAt };
  return (
    entry.missing.length === 0 &&
    holds(when, entry) &&
    has.every((name) => facts[name] !== undefined) &&
    (!recent || String(facts[recent] ?? '') >= since)
  );
}

/** The keys of the clauses whose work these entries show. A list of titles shows none. */
export function servedClauses(source: RecordSource, entries: readonly Entry[], today: string): string[] {
  const since = yearsAfter(today, -RECORD_YEARS.usual);
  return evidenceRules(source).rules.flatMap((rule) => {
    const meeting = entries.filter((entry) => meets(rule, entry, since));
    const linked = new Set(meeting.flatMap(({ clauses }) => clauses.map(frameworkOfKey)));
    return rule.clauses.filter((key) => (rule.linked ? linked.has(frameworkOfKey(key)) : meeting.length > 0));
  });
}
