import { translator } from '../../../engine/text/translator.js';
import { readOrganizationName } from '../../accounts/read-organization-name.js';
import { readViewer } from '../../library/viewer.js';
import type { Scope } from '../../platform/access/authorize.js';
import { assertCan } from '../../platform/access/can.js';
import type { Platform } from '../../platform/platform.js';
import { readTenant } from '../../platform/tenants/tenant-transaction.js';
import { openAssessment } from '../open-assessment.js';
import type { AssessmentInput } from '../read-assessment.js';
import { currentCopy, presentStatement, readSignedCopy } from './read-statement.js';

/** A signed version, or by default the Statement as it stands. */
export async function exportStatement(
  platform: Platform,
  scope: Scope,
  { id, language, version }: AssessmentInput & { version?: number },
): Promise<{ fileName: string; bytes: Uint8Array }> {
  assertCan(scope, 'assessment.read');
  const viewer = await readViewer(platform, scope, language);
  const { copy, ...about } = await readTenant(platform, scope, async (tx) => {
    const assessment = await openAssessment(platform, tx, id);
    return {
      framework: assessment.catalogue,
      organizationName: await readOrganizationName(tx),
      copy: version
        ? await readSignedCopy(platform, tx, viewer, assessment, version)
        : currentCopy((await presentStatement(platform, tx, viewer, assessment)).statement),
    };
  });
  const { writeStatement } = await import('../../../engine/statement/write-statement.js');
  const t = translator(language, 'pack');
  const name = `${about.framework.name} ${t('statement.title')} v${copy.version}`;
  return {
    fileName: `${name}${copy.signature ? '' : ` (${t('statement.unsigned')})`}.xlsx`,
    bytes: await writeStatement(copy, { ...about, language }),
  };
}
