import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { readServerSettings, type ServerSettings } from '../server/platform/settings.js';

export interface DataOptions {
  data?: string;
}

export const withDataOption = (command: Command): Command =>
  command.option('--data <folder>', 'the data folder (default: DATA_DIR, or ./data)');

export const settingsFor = ({ data }: DataOptions): ServerSettings =>
  readServerSettings({ ...process.env, DATA_DIR: data ?? process.env.DATA_DIR });

/** A mistyped folder would otherwise become a new, empty installation that verifies and backs up without complaint. */
export function requireEmbedded({ DATA_DIR }: ServerSettings): void {
  if (existsSync(`${DATA_DIR}/database`)) return;
  throw new Error(`There is no installation in ${DATA_DIR}. Name its folder with --data.`);
}

/** Runs an administrative command on an existing installation, whether or not its server is running. */
export async function administer<Result>(options: DataOptions, command: string, input?: unknown): Promise<Result> {
  const settings = settingsFor(options);
  if (!settings.DATABASE_URL) requireEmbedded(settings);
  const { runAdminCommand } = await import('../server/run-admin-command.js');
  return (await runAdminCommand(settings, { command, input })) as Result;
}
