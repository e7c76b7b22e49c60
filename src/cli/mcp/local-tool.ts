import type { z } from 'zod';
import type { Engine } from '../../engine/engine.js';
import type { Tool } from '../../server/mcp/shared/tool.js';
import type { Paths } from './confine-paths.js';

export interface LocalTool<Input extends z.ZodObject = z.ZodObject>
  extends Tool<{ engine: Engine; paths: Paths }, Input> {
  /** `catalogues` answers without the models. What comes from `files` is masked: the client has not seen it. */
  needs: 'catalogues' | 'models' | 'files';
}

/** Gives `run` the type of its input. */
export const defineTool = <Input extends z.ZodObject>(tool: LocalTool<Input>): LocalTool => tool;
