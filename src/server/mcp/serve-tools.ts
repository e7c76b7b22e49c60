import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { MaskingTerms } from '../../engine/privacy/find-personal-data.js';
import type { Scope } from '../platform/access/authorize.js';
import { canAttempt } from '../platform/access/can.js';
import { ApiError } from '../platform/api-error.js';
import { awaitModels } from '../platform/await-models.js';
import { toApiError } from '../platform/http/reply-with-error.js';
import { limitConcurrency } from '../platform/limit-concurrency.js';
import type { Platform } from '../platform/platform.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { maskResult } from './shared/mask-result.js';
import { createToolServer, ToolError } from './shared/tool.js';
import { libraryTools } from './tools/library-tools.js';
import { questionTools } from './tools/question-tools.js';
import { registerTools } from './tools/register-tools.js';
import { taskTools } from './tools/task-tools.js';

const TOOLS = [...questionTools, ...libraryTools, ...registerTools, ...taskTools];

/** Even a list needs the models, since it is masked. */
export const toolQueue = limitConcurrency('MCP tools', { running: 8, waiting: 64, waitSeconds: 30, perHolder: 8 });

/** The tools that this key may use. Nothing leaves them but through the masker, and each call is audited. */
export function serveTools(platform: Platform, scope: Scope, terms: MaskingTerms, signal: AbortSignal): McpServer {
  const mask = <Result extends object>(result: Result) => maskResult(platform.engine, result, { terms, signal });

  function explain(error: unknown): string {
    const { code, message } = toApiError(error);
    if (code === 'internal') platform.log.error({ err: error }, 'A tool failed');
    return `${message} (${code})`;
  }

  /** A command's refusal may name the organisation's texts, so it is masked too. */
  async function refuse(error: unknown): Promise<never> {
    if (!(error instanceof ToolError || error instanceof ApiError)) throw error;
    throw new ToolError((await mask({ text: error instanceof ToolError ? error.message : explain(error) })).text);
  }

  const offered = TOOLS.filter(({ access }) => canAttempt(scope, access));
  return createToolServer(offered, async (tool, input, { report }) => {
    async function perform(): Promise<object> {
      await changeTenant(platform, scope, async (tx) => tx.audit('api_key.tool_called', null, { tool: tool.name }));
      return mask(await tool.run(input, { platform, scope, signal, report }).catch(refuse));
    }
    try {
      await awaitModels(platform, scope, { signal });
      return await toolQueue(perform, { holder: scope.actor.id, signal });
    } catch (error) {
      throw error instanceof ToolError ? error : new ToolError(explain(error));
    }
  });
}
