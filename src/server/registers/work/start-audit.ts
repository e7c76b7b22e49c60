import type { Language } from '../../../contract/languages.js';
import { findings } from '../../../contract/registers/findings.js';
import { MAX_TEXT_CHARACTERS, type NewAudit } from '../../../contract/registers/input.js';
import { MAX_TITLE_CHARACTERS } from '../../../contract/work/tasks.js';
import { reviewableClauses } from '../../../engine/evidence/reviewable.js';
import type { Clause } from '../../../engine/knowledge/catalogue-schema.js';
import { clauseKey } from '../../../engine/knowledge/knowledge.js';
import { clauseAdvice, clauseText } from '../../../engine/knowledge/translations.js';
import { redactForStorage } from '../../../engine/privacy/redact-for-storage.js';
import { blankEntry } from '../../../engine/registers/stored-entry.js';
import { termsIn } from '../../../engine/registers/terms.js';
import { readPeople } from '../../accounts/read-people.js';
import type { Scope } from '../../platform/access/authorize.js';
import { assertCan } from '../../platform/access/can.js';
import { ApiError, notFound } from '../../platform/api-error.js';
import type { Platform } from '../../platform/platform.js';
import { changeTenant } from '../../platform/tenants/tenant-transaction.js';
import { readKnowledge } from '../../sources/engine-for.js';
import { insertTask } from '../../tasks/create-task.js';
import { insertEntries } from '../entries/write-entries.js';
import { readIndex } from '../lists/read-index.js';

function describeCheck(clause: Clause, language: Language): string {
  const t = termsIn(language);
  const { elements, evidence } = clauseAdvice(clause, language);
  const list = (heading: string, items: string[]) => (items.length > 0 ? [t(heading), ...items].join('\n– ') : []);
  const checks = list(
    'audit.check',
    elements.map(({ label }) => label),
  );
  const parts = [clauseText(clause, language).requirement, checks, list('audit.ask', evidence)];
  return parts.flat().join('\n\n').slice(0, MAX_TEXT_CHARACTERS);
}

/** One entry for each clause to check, and one task for the whole audit. `name` is as it was stored. */
export async function startAudit(
  platform: Platform,
  scope: Scope,
  { framework, clauses, auditorId = scope.actor.id, dueDate, language, ...given }: NewAudit & { language: Language },
): Promise<{ count: number; name: string }> {
  assertCan(scope, 'register.update');
  (await readPeople(platform, scope)).checkOwner(auditorId);
  const name = redactForStorage(given.name);
  return changeTenant(platform, scope, async (tx) => {
    const catalogue = (await readKnowledge(platform, tx)).catalogue(framework);
    if (!catalogue) throw notFound('standard');
    const chosen = reviewableClauses(catalogue).filter(({ id }) => clauses?.includes(id) ?? true);
    if (chosen.length === 0) throw new ApiError('invalid_request', 'nothingToAudit');
    if ((await readIndex(tx, findings)).counts()[`audit:${name}`]) throw new ApiError('conflict', 'auditNameTaken');
    const checks = chosen.map((clause) => ({
      ...blankEntry(findings, auditorId),
      title: `${clause.id} ${clauseText(clause, language).title}`.slice(0, MAX_TITLE_CHARACTERS),
      values: { audit: name, description: describeCheck(clause, language) },
      clauses: [clauseKey(clause)],
    }));
    await insertEntries(tx, findings, checks);
    tx.audit('register.started', null, { register: findings.name, framework, count: checks.length });
    await insertTask(platform, tx, { title: termsIn(language)('audit.task', { name }), ownerId: auditorId, dueDate });
    return { count: checks.length, name };
  });
}
