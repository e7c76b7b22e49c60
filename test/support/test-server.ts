import { afterAll, beforeAll } from 'vitest';
import { createEngine } from '../../src/engine/create-engine.js';
import { readEngineSettings } from '../../src/engine/settings.js';
import { FEATURES } from '../../src/server/app.js';
import { createLog } from '../../src/server/platform/log.js';
import { readServerSettings } from '../../src/server/platform/settings.js';
import { startServer } from '../../src/server/start-server.js';
import { createClient } from './api-client.js';
import { sharedModels } from './shared-models.js';
import { createStorage } from './test-storage.js';

/**
 * The real server, in this process and on a free loopback port. `env` holds settings, and `features` are added to
 * the application's. A `storage` that is passed in is shared, and outlives the server.
 */
export async function startTestServer({ env = {}, features = [], storage = undefined, models = undefined } = {}) {
  const used = storage ?? (await createStorage());
  const environment = { PORT: '0', TRUSTED_PROXIES: '127.0.0.1', ...used.env, ...env };
  const logs = [];
  const server = await startServer({
    settings: readServerSettings(environment),
    engine: createEngine(readEngineSettings(environment), models ?? (await sharedModels())),
    log: createLog('info', { write: (line) => logs.push(line) }),
    features: [...FEATURES, ...features],
  });
  return {
    ...server,
    logs,
    storage: used,
    client: (options = {}) => createClient(server.url, options),
    /** One statement with the owner's rights, which see every tenant. */
    sql: (text, values = []) => server.platform.database.withConnection((connection) => connection.query(text, values)),
    async close() {
      await server.close();
      if (!storage) await used.remove();
    },
  };
}

/** One server for a test file, filled in before its first test. `options` may be an async function. */
export function useTestServer(options = {}) {
  const server = {};
  beforeAll(async () => {
    Object.assign(server, await startTestServer(typeof options === 'function' ? await options() : options));
    await server.ready;
  });
  afterAll(() => server.close?.());
  return server;
}
