import { finished } from 'node:stream/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { createEngine } from '../../engine/create-engine.js';
import { MODEL_NAMES } from '../../engine/models/model-manifest.js';
import { startModels } from '../../engine/models/start-models.js';
import { readEngineSettings } from '../../engine/settings.js';
import { maskResult } from '../../server/mcp/shared/mask-result.js';
import { type Call, createToolServer } from '../../server/mcp/shared/tool.js';
import { showModelProgress } from '../show-model-progress.js';
import { confinePaths } from './confine-paths.js';
import { fileTools } from './file-tools.js';
import type { LocalTool } from './local-tool.js';
import { questionTools } from './question-tools.js';

const REPORT_MILLISECONDS = 5000;

/** Serves until standard input ends. The models load meanwhile, since a client waits only seconds for a greeting. */
export async function serveStdio({ root = ['.'], mask }: { root?: string[]; mask: boolean }): Promise<void> {
  const paths = await confinePaths(root);
  const settings = readEngineSettings(process.env);
  const models = startModels(settings, { only: MODEL_NAMES, onEvent: showModelProgress() });
  const engine = createEngine(settings, models);

  async function perform(tool: LocalTool, input: Record<string, unknown>, call: Call): Promise<object> {
    const { signal, report } = call;
    const describe = () => (models.state().status === 'ready' ? 'Working' : 'Loading the local models');
    const reports = setInterval(() => report(describe()), REPORT_MILLISECONDS);
    try {
      if (tool.needs !== 'catalogues') await models.ready(signal);
      const result = await tool.run(input, { ...call, engine, paths });
      return mask && tool.needs === 'files' ? await maskResult(engine, result, { signal }) : result;
    } finally {
      clearInterval(reports);
    }
  }

  const running = new Set<Promise<object>>();
  const server = createToolServer([...questionTools, ...fileTools], (tool, input, call) => {
    const result = perform(tool, input, call).finally(() => running.delete(result));
    running.add(result);
    return result;
  });
  try {
    await server.connect(new StdioServerTransport());
    await finished(process.stdin, { writable: false });
    // Calls that were piped in still get their replies.
    await nextTurn();
    await Promise.allSettled(running);
  } finally {
    await models.close();
  }
}
