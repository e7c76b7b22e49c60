const notTests = '\\.test\\.tsx?$';
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

/** The server's folders, lowest first. Each may import only those before it, so a new one must be given its place. */
const SERVER_ORDER = [
  ...['platform', 'accounts', 'audit', 'usage', 'billing', 'rules', 'sources', 'notifications', 'tasks'],
  ...['approvals', 'templates'],
  ...[
    'chat',
    'library',
    'reviews',
    'oversight',
    'own-answers',
    'questions',
    'due',
    'registers',
    'assessments',
    'management-reviews',
    'questionnaires',
  ],
  ...['standards', 'mcp', 'speech', 'embeds', 'prospects', 'site', 'status'],
  ...['retention', 'data', 'keys', 'backup', 'system', 'doctor', 'api-docs', 'demo'],
];
const inServer = (folders) => `^src/server/(${folders.join('|')})/`;

module.exports = {
  forbidden: [
    rule('no-cycles', {}, { circular: true }),
    rule('contract-stands-alone', { path: '^src/contract/' }, { path: '^src/(engine|server|cli|web)/' }),
    rule('contract-is-browser-safe', { path: '^src/contract/' }, { dependencyTypes: ['core'] }),
    rule('engine-below-server', { path: '^src/engine/' }, { path: '^src/(server|cli|web)/' }),
    rule('engine-has-no-storage', { path: '^src/engine/' }, { path: 'node_modules/(drizzle-orm|pg|fastify)/' }),
    rule(
      'only-routes-know-fastify',
      // `exchange-with.ts` carries cookies between a route and better-auth.
      { path: '^src/server/[^/]+/', pathNot: '^src/server/platform/|/routes/|(/feature|routes|/exchange-with)\\.ts$' },
      { path: 'node_modules/(fastify|@fastify/[^/]+)/' },
    ),
    ...SERVER_ORDER.map((folder, at) =>
      rule(
        'features-in-order',
        { path: inServer([folder]) },
        { path: '^src/server/[^/]+/', pathNot: inServer(SERVER_ORDER.slice(0, at + 1)) },
      ),
    ),
    rule(
      'feature-has-a-place',
      { path: '^src/server/app.ts' },
      { path: '^src/server/[^/]+/', pathNot: inServer(SERVER_ORDER) },
    ),
    rule('server-below-cli', { path: '^src/server/' }, { path: '^src/(cli|web)/' }),
    rule('cli-without-web', { path: '^src/cli/' }, { path: '^src/web/' }),
    rule('web-uses-contract-only', { path: '^src/web/' }, { path: '^src/(engine|server|cli)/' }),
    rule(
      'features-stand-apart',
      { path: '^src/web/features/([^/]+)/' },
      { path: '^src/web/features/', pathNot: '^src/web/features/$1/' },
    ),
    rule(
      'one-way-out',
      { path: '^src/', pathNot: '^src/engine/outbound/' },
      { path: 'node_modules/(ai|@ai-sdk/[^/]+)/' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: notTests },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
