import type { z } from 'zod';
import type { Scope } from '../../platform/access/authorize.js';
import type { Action } from '../../platform/access/can.js';
import type { Platform } from '../../platform/platform.js';
import type { Tool } from '../shared/tool.js';

export interface TenantTool<Input extends z.ZodObject = z.ZodObject>
  extends Tool<{ platform: Platform; scope: Scope }, Input> {
  /** As a route's. A key that fails it is not offered the tool. */
  access: Action;
}

/** Gives `run` the type of its input. */
export const defineTool = <Input extends z.ZodObject>(tool: TenantTool<Input>): TenantTool => tool;
