import { readFileSync } from 'node:fs';
import { ERROR_STATUSES } from '../../contract/errors.js';
import { packagePath } from '../../engine/package-path.js';
import type { Route } from '../platform/http/define-route.js';
import { SECURITY_SCHEMES } from './describe-access.js';
import { describeRoute } from './describe-route.js';
import { namedSchemas } from './json-schema-of.js';

/** A route belongs to the first group that matches what follows `/api/`. */
const GROUPS: [name: string, paths: RegExp][] = [
  ['Questions', /^(chat|enterprise\/(chat|managers)|conversations|messages|mask-preview|tts)/],
  ['Documents', /^(document-review|library|templates|acknowledgement|assessments|tasks)/],
  ['Standards', /^(standards|sources)/],
  ['Human review', /^(enterprise\/hitl|expert|notifications)/],
  ['Accounts', /^(auth|api-keys|\/mcp)/],
  ['Organisation', /^(organization|members|invitations|enterprise|audit|data|embed)/],
  ['Plans', /^(usage|user|billing|create-checkout-session|stripe)/],
  ['Installation', /./],
];

const groupOf = ({ url }: Route) => GROUPS.find(([, paths]) => paths.test(url.replace('/api/', '')))?.[0];

function errorResponse(): object {
  const codes = Object.entries(ERROR_STATUSES).map(([code, status]) => `\`${code}\` ${status}`);
  return {
    description: `A refusal or a failure. Its \`code\` decides the status: ${codes.join(', ')}.`,
    headers: { 'Retry-After': { description: 'Seconds to wait, where waiting helps.', schema: { type: 'integer' } } },
    content: { 'application/json': { schema: { $ref: '#/components/schemas/Error' } } },
  };
}

/**
 * An OpenAPI 3.1 document, from the schemas and access rules that the routes themselves enforce. `@fastify/swagger` sees
 * only what Fastify validates. Access, uploads, events, files and operation ids, which are most of this writer, would
 * all move into a transform for it.
 */
export function describeApi(routes: readonly Route[]): object {
  const { version, description } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  const paths: Record<string, object> = {};
  for (const route of routes) {
    const path = route.url.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: { tags: [groupOf(route)], ...describeRoute(route) } };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Clauseway', version, description },
    tags: GROUPS.map(([name]) => ({ name })),
    paths,
    components: { schemas: namedSchemas(), responses: { Error: errorResponse() }, securitySchemes: SECURITY_SCHEMES },
  };
}
