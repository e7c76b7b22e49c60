import type { FilledTemplate, FillRequest } from '../../contract/documents/templates.js';
import type { Language } from '../../contract/languages.js';
import { answerBlanks, type Filling, fillTemplate, type KnownAdopter } from '../../engine/templates/fill-template.js';
import { openTemplate, TemplateError } from '../../engine/templates/load-templates.js';
import { readSharedBlanks } from '../../engine/templates/read-template-files.js';
import { readOrganizationName } from '../accounts/read-organization-name.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { ApiError } from '../platform/api-error.js';
import type { Store } from '../platform/store.js';
import { changeTenant, readTenant, type TenantReader } from '../platform/tenants/tenant-transaction.js';
import { readProfile } from '../rules/read-profile.js';
import { templateAnswers } from './tables.js';

type FillInput = FillRequest & { language: Language };

async function readEarlierAnswers({ db, unseal }: TenantReader): Promise<Record<string, string>> {
  const [row] = await db.select().from(templateAnswers);
  return row ? unseal(templateAnswers.body, row.id, row.body) : {};
}

/** What is known of the organisation, to fill any template with. */
export async function readAdopter(tx: TenantReader): Promise<KnownAdopter> {
  return {
    organisation: await readOrganizationName(tx),
    profile: await readProfile(tx),
    earlier: await readEarlierAnswers(tx),
  };
}

function fill(id: string, filling: Filling): FilledTemplate {
  try {
    const { title } = openTemplate(id, filling.language);
    return { title, text: fillTemplate(id, filling), blanks: answerBlanks(id, filling) };
  } catch (error) {
    if (!(error instanceof TemplateError)) throw error;
    throw new ApiError(error.reason === 'unknown_template' ? 'not_found' : 'invalid_request', {
      worded: error.message,
    });
  }
}

/** A blank takes the value given, or else the organisation's earlier answer, its profile, or the template's default. */
export async function fillForOrganization(
  store: Store,
  scope: Scope,
  { id, language, values }: FillInput,
): Promise<FilledTemplate> {
  assertCan(scope, 'document.read');
  return fill(id, { ...(await readTenant(store, scope, readAdopter)), language, values });
}

/** Keeps the values of shared blanks for the next template; an empty one is forgotten. A template's own are not kept. */
export async function rememberAnswers(store: Store, scope: Scope, { id, language, values }: FillInput): Promise<void> {
  assertCan(scope, 'document.upload');
  fill(id, { language, values });
  const shared = readSharedBlanks();
  const given = Object.entries(values).filter(([name]) => shared[name]);
  if (given.length === 0) return;
  await changeTenant(store, scope, async (tx) => {
    const all = Object.entries({ ...(await readEarlierAnswers(tx)), ...Object.fromEntries(given) });
    const { tenantId } = scope;
    const body = tx.seal(templateAnswers.body, tenantId, Object.fromEntries(all.filter(([, value]) => value.trim())));
    await tx.db
      .insert(templateAnswers)
      .values({ tenantId, id: tenantId, body })
      .onConflictDoUpdate({ target: [templateAnswers.tenantId, templateAnswers.id], set: { body } });
    tx.audit('template.changed', null, { count: given.length });
  });
}
