import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import { z } from 'zod';
import type { Rules } from '../../contract/oversight/rules.js';
import type { Scope } from '../platform/access/authorize.js';
import { ApiError } from '../platform/api-error.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { invalidValues } from '../platform/http/invalid-values.js';
import { untilClientLeaves } from '../platform/http/until-client-leaves.js';
import type { Platform } from '../platform/platform.js';
import { readTenant } from '../platform/tenants/tenant-transaction.js';
import { readRules } from '../rules/read-rules.js';
import { serveTools, toolQueue } from './serve-tools.js';

const LONGEST_SECONDS = 20 * 60;
const PROTOCOL_HEADERS = ['accept', 'content-type', 'mcp-protocol-version'];
const JSON_RPC = { contentType: 'application/json' };

async function rulesIfOn(platform: Platform, scope: Scope): Promise<Rules> {
  const rules = await readTenant(platform, scope, readRules);
  if (rules.mcpAccess) return rules;
  throw new ApiError('forbidden', 'mcpOff');
}

/** It keeps no session: any server can answer, and each call meets the key and the rules as they are now. */
export const mcpFeature = {
  routes: [
    defineRoute({
      method: 'POST',
      url: '/mcp',
      summary: 'Send one Model Context Protocol message, over streamable HTTP',
      description: "Needs `mcpAccess` in the organisation's rules. Results are masked.",
      access: 'apiKey.useTools',
      bodyLimit: 1024 * 1024,
      reply: JSON_RPC,
      queue: toolQueue,
      async handle({ platform, scope, request, reply }) {
        const { maskingTerms } = await rulesIfOn(platform, scope);
        // A batch would pass the rate limit as one call.
        const message = z.looseObject({}).safeParse(request.body);
        if (!message.success) throw invalidValues(message.error.issues);

        const server = serveTools(platform, scope, maskingTerms, untilClientLeaves(reply, LONGEST_SECONDS));
        const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
        const headers = Object.entries(request.headers).flatMap(([name, value]): [string, string][] =>
          PROTOCOL_HEADERS.includes(name) ? [[name, String(value)]] : [],
        );
        try {
          await server.connect(transport);
          // The transport reads only the method and the headers; the address is never called.
          const asked = new Request('http://localhost/mcp', { method: 'POST', headers });
          const response = await transport.handleRequest(asked, { parsedBody: message.data });
          reply.code(response.status);
          return await response.text();
        } finally {
          await server.close();
        }
      },
    }),
    defineRoute({
      method: 'GET',
      url: '/mcp',
      summary: 'Answers 405, which tells an MCP client that the server sends nothing unasked',
      access: 'apiKey.useTools',
      reply: JSON_RPC,
      async handle({ platform, scope, reply }) {
        await rulesIfOn(platform, scope);
        reply.code(405).header('allow', 'POST');
        return JSON.stringify({ jsonrpc: '2.0', id: null, error: { code: -32000, message: 'Method not allowed.' } });
      },
    }),
  ],
} satisfies Feature;
