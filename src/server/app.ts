import { accountsFeature } from './accounts/feature.js';
import { apiDocsFeature } from './api-docs/feature.js';
import { assessmentsFeature } from './assessments/feature.js';
import { auditFeature } from './audit/feature.js';
import { backupFeature } from './backup/feature.js';
import { billingFeature, billingWebhookFeature } from './billing/feature.js';
import { chatFeature } from './chat/feature.js';
import { dataFeature } from './data/feature.js';
import { doctorFeature } from './doctor/feature.js';
import { dueFeature } from './due/feature.js';
import { embedsFeature } from './embeds/feature.js';
import { keysFeature } from './keys/feature.js';
import { libraryFeature } from './library/feature.js';
import { managementReviewsFeature } from './management-reviews/feature.js';
import { mcpFeature } from './mcp/feature.js';
import { notificationsFeature } from './notifications/feature.js';
import { oversightFeature } from './oversight/feature.js';
import { ownAnswersFeature } from './own-answers/feature.js';
import type { Feature } from './platform/feature.js';
import { prospectsFeature } from './prospects/feature.js';
import { questionnairesFeature } from './questionnaires/feature.js';
import { questionsFeature } from './questions/feature.js';
import { registersFeature } from './registers/feature.js';
import { retentionFeature } from './retention/feature.js';
import { reviewsFeature } from './reviews/feature.js';
import { rulesFeature } from './rules/feature.js';
import { siteFeature } from './site/feature.js';
import { sourcesFeature } from './sources/feature.js';
import { speechFeature } from './speech/feature.js';
import { standardsFeature } from './standards/feature.js';
import { statusFeature } from './status/feature.js';
import { systemFeature } from './system/feature.js';
import { tasksFeature } from './tasks/feature.js';
import { templatesFeature } from './templates/feature.js';
import { usageFeature } from './usage/feature.js';

// biome-ignore format: one line each, so that two additions merge
const LISTED = [
  // First, so that a call from an embed is never taken for that of someone signed in with the same browser.
  embedsFeature,
  accountsFeature,
  apiDocsFeature(() => FEATURES),
  assessmentsFeature,
  managementReviewsFeature,
  auditFeature,
  backupFeature,
  billingFeature,
  billingWebhookFeature,
  chatFeature,
  dataFeature,
  doctorFeature,
  dueFeature,
  keysFeature,
  libraryFeature,
  mcpFeature,
  notificationsFeature,
  oversightFeature,
  ownAnswersFeature,
  prospectsFeature,
  questionnairesFeature,
  questionsFeature,
  registersFeature,
  retentionFeature,
  reviewsFeature,
  rulesFeature,
  siteFeature,
  sourcesFeature,
  speechFeature,
  standardsFeature,
  statusFeature,
  systemFeature,
  tasksFeature,
  templatesFeature,
  usageFeature,
] as const satisfies readonly Feature[];

export const FEATURES: readonly Feature[] = LISTED;
export type ListedFeature = (typeof LISTED)[number];
