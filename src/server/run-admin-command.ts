import { FEATURES } from './app.js';
import { type AdminRequest, runCommand, sendCommand } from './platform/admin/admin-channel.js';
import { connectToHolder } from './platform/admin/lock-data-folder.js';
import { createLog } from './platform/log.js';
import { openStore } from './platform/open-store.js';
import type { ServerSettings } from './platform/settings.js';

/** Runs a feature's command: inside the server if one holds the embedded database, and here otherwise. */
export async function runAdminCommand(settings: ServerSettings, request: AdminRequest): Promise<unknown> {
  const holder = settings.DATABASE_URL ? undefined : await connectToHolder(settings.DATA_DIR);
  if (holder) return sendCommand(holder, request);
  const { store, close } = await openStore(settings, createLog(settings.LOG_LEVEL));
  try {
    return await runCommand(store, FEATURES, request);
  } finally {
    await close();
  }
}
