import { buildServer } from './build-server.js';
import { buildWeb } from './build-web.js';
import { installDependencies } from './install-dependencies.js';

/** Brings a clone up to date. Each step returns at once when it has nothing to do. */
export async function setUp({ web }) {
  installDependencies();
  await buildServer();
  if (web) buildWeb();
}
