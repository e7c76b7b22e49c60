import type { z } from 'zod';
import type { Route } from '../platform/http/define-route.js';
import { describeAccess } from './describe-access.js';
import { jsonSchemaOf } from './json-schema-of.js';

const MEGABYTE = 1024 * 1024;
const BYTES = { type: 'string', format: 'binary' };
const EVENTS = {
  type: 'string',
  description: 'Events that tell of progress, then `done` with the JSON reply in `reply`, or `error`.',
};
const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  required: false,
  description: 'For 24 hours, the same request with the same key is stored and charged once.',
  schema: { type: 'string', minLength: 1, maxLength: 255 },
};

function parametersIn(place: 'path' | 'query', shape?: z.ZodType): object[] {
  const { properties = {}, required = [] } = shape ? jsonSchemaOf(shape, 'input') : {};
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema,
  }));
}

function pathParameters({ url, params }: Route): object[] {
  if (params) return parametersIn('path', params);
  return [...url.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
}

function requestBody({ body, upload }: Route): object | undefined {
  if (body) {
    const content = { 'application/json': { schema: jsonSchemaOf(body, 'input') } };
    return { required: !body.safeParse(undefined).success, content };
  }
  if (!upload) return undefined;
  const { properties, required = [] } = jsonSchemaOf(upload.fields, 'input');
  const file = { ...BYTES, description: `At most ${upload.maxBytes / MEGABYTE} MB.` };
  const schema = {
    type: 'object',
    properties: { [upload.fileField]: file, ...properties },
    required: [upload.fileField, ...required],
  };
  return { required: true, content: { 'multipart/form-data': { schema } } };
}

function success({ reply, streams }: Route): object {
  if (!('contentType' in reply)) {
    const json = { 'application/json': { schema: jsonSchemaOf(reply, 'output') } };
    const events = streams && { 'text/event-stream': { schema: EVENTS } };
    return { 200: { description: 'Success', content: { ...json, ...events } } };
  }
  if (reply.redirects)
    return { 302: { description: 'A redirect', headers: { Location: { schema: { type: 'string' } } } } };
  const types = (reply.closerTypes ?? [reply.contentType]).map((type) => type.replace(/;.*/, ''));
  return {
    200: { description: 'A file', content: Object.fromEntries(types.map((type) => [type, { schema: BYTES }])) },
  };
}

/** Such as `getConversationsByIdMessages`. */
function operationId({ method, url }: Route): string {
  const words =
    url
      .replace(/^\/api\//, '')
      .replaceAll(':', 'by-')
      .match(/[a-z\d]+/gi) ?? [];
  return method.toLowerCase() + words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
}

/** One route as an OpenAPI operation. */
export function describeRoute(route: Route): object {
  const { security, conditions } = describeAccess(route.access);
  const { rateLimit: limit } = route;
  const pace = limit ? [`At most ${limit.attempts} calls in ${limit.seconds} seconds from one address.`] : [];
  return {
    operationId: operationId(route),
    summary: route.summary,
    description: [route.description ?? [], conditions, pace].flat().join('\n\n') || undefined,
    security,
    parameters: [
      ...pathParameters(route),
      ...parametersIn('query', route.query),
      ...(route.idempotent ? [IDEMPOTENCY_KEY] : []),
    ],
    requestBody: requestBody(route),
    responses: { ...success(route), default: { $ref: '#/components/responses/Error' } },
  };
}
