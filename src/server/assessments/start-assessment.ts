import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { Assessment } from '../../contract/compliance/assessments.js';
import type { Language } from '../../contract/languages.js';
import { resolveFramework } from '../../engine/knowledge/find-frameworks.js';
import { requestUpdate } from '../library/update-library.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { ApiError } from '../platform/api-error.js';
import type { Platform } from '../platform/platform.js';
import { changeTenant, type TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { readKnowledge } from '../sources/engine-for.js';
import { readAssessment } from './read-assessment.js';
import { assessments } from './tables.js';

async function findOrAdd(platform: Platform, tx: TenantWriter, name: string): Promise<string> {
  const { catalogues } = await readKnowledge(platform, tx);
  const framework = resolveFramework(catalogues, name)?.id;
  if (!framework) {
    const available = catalogues.map((catalogue) => catalogue.name).join(', ');
    throw new ApiError(
      'standard_unavailable',
      { key: 'noCatalogue', available },
      {
        details: { available },
      },
    );
  }
  const [existing] = await tx.db
    .select({ id: assessments.id })
    .from(assessments)
    .where(eq(assessments.framework, framework));
  if (existing) return existing.id;

  const id = randomUUID();
  await tx.db.insert(assessments).values({ tenantId: tx.scope.tenantId, id, framework, pending: 'first' });
  tx.audit('assessment.started', id, { framework });
  await requestUpdate(platform, tx);
  return id;
}

/** Takes a framework's id, name or alias, and returns its assessment, new or not. */
export async function startAssessment(
  platform: Platform,
  scope: Scope,
  { framework, language }: { framework: string; language: Language },
): Promise<Assessment> {
  assertCan(scope, 'assessment.run');
  const id = await changeTenant(platform, scope, (tx) => findOrAdd(platform, tx, framework));
  return readAssessment(platform, scope, { id, language });
}
