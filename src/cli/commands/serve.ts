import type { Command } from 'commander';
import { startModels } from '../../engine/models/start-models.js';
import { type EngineSettings, readEngineSettings } from '../../engine/settings.js';
import { accountsPath, claimDemoFolder } from '../../server/demo/demo-folder.js';
import { createLog } from '../../server/platform/log.js';
import { readServerSettings, type ServerSettings } from '../../server/platform/settings.js';
import type { RunningServer } from '../../server/start-server.js';
import { restoreNativeRuntime } from '../restore-native-runtime.js';
import { showModelProgress } from '../show-model-progress.js';
import { stopSignal } from '../stop-signal.js';

interface Options {
  port?: string;
  host?: string;
  data?: string;
  demo?: boolean;
}

function startMessage(
  { url, metricsUrl }: RunningServer,
  settings: ServerSettings,
  { LLM_PROVIDER, LLM_MODEL }: EngineSettings,
): string {
  const answers = LLM_PROVIDER
    ? `written by ${LLM_MODEL} (${LLM_PROVIDER}) from masked text`
    : 'composed from the catalogues; nothing leaves this server';
  return [
    `Clauseway is running at ${url}`,
    `  Data:     ${settings.DATABASE_URL ? 'PostgreSQL (DATABASE_URL)' : settings.DATA_DIR}`,
    `  Answers:  ${answers}`,
    `  Visitors: ${settings.VISITOR_PLAN} plan (set VISITOR_PLAN to free, pro or enterprise)`,
    ...(settings.RUN_JOBS ? [] : ['  Jobs:     left to `clauseway worker`']),
    ...(metricsUrl ? [`  Metrics:  ${metricsUrl}`] : []),
  ].join('\n');
}

/** Says how to get in, and when the models are ready. */
async function welcome(server: RunningServer, demo: boolean): Promise<void> {
  const { settings } = server.platform;
  const address = settings.PUBLIC_URL ?? server.url;
  const { createOwnerLink } = await import('../../server/accounts/links/owner-link.js');
  const ownerPath = demo ? undefined : await createOwnerLink(server.platform);
  if (ownerPath) console.log(`  Owner:    create the owner's account at ${address}${ownerPath}`);

  await server.ready;
  console.log('The local models are ready.');
  if (!demo) return;

  const { seedDemo } = await import('../../server/demo/seed-demo.js');
  const accounts = await seedDemo(server);
  console.log(`\nSign in at ${address}/login with an example account (also in ${accountsPath(settings.DATA_DIR)}):`);
  for (const { email, password } of accounts) console.log(`  ${email.padEnd(46)}${password}`);
}

async function serve({ port, host, data, demo = false }: Options): Promise<void> {
  const { env } = process;
  const settings = readServerSettings({
    ...env,
    PORT: port ?? env.PORT,
    HOST: host ?? env.HOST,
    DATA_DIR: data ?? (demo ? 'data-demo' : env.DATA_DIR),
    DATABASE_URL: demo ? undefined : env.DATABASE_URL,
    RUN_JOBS: demo ? undefined : env.RUN_JOBS,
    // Only the flag may waive two-factor sign-in, never the environment.
    DEMO: String(demo),
  });
  if (demo) claimDemoFolder(settings.DATA_DIR);
  const engineSettings = readEngineSettings(env);
  if (engineSettings.MODEL_DOWNLOAD) restoreNativeRuntime();
  const models = startModels(engineSettings, { onEvent: showModelProgress() });
  try {
    // Loading the server's code takes as long as loading the models, so the two are done side by side.
    const [{ createEngine }, { FEATURES }, { startServer }] = await Promise.all([
      import('../../engine/create-engine.js'),
      import('../../server/app.js'),
      import('../../server/start-server.js'),
    ]);
    const engine = createEngine(engineSettings, models);
    const server = await startServer({ settings, engine, log: createLog(settings.LOG_LEVEL), features: FEATURES });
    const stopped = stopSignal();
    console.log(startMessage(server, settings, engineSettings));
    try {
      await Promise.race([stopped, welcome(server, demo)]);
      await stopped;
    } finally {
      await server.close();
    }
  } finally {
    await models.close();
  }
}

export function register(program: Command): void {
  program
    .command('serve')
    .description('run the web app and its API')
    .option('--port <number>', 'the port to listen on; 0 picks a free one (default: PORT, or 3000)')
    .option('--host <address>', 'the address to listen on (default: HOST, or 127.0.0.1)')
    .option('--data <folder>', 'where the database and its key are kept (default: DATA_DIR, or ./data)')
    .option('--demo', 'run with two example organisations and their accounts, in ./data-demo')
    .action(serve);
}
