import { test as base, expect as baseExpect, type Page } from '@playwright/test';
import { joinOrganization, signInOwner } from './people.js';
import { type Server, type Settings, startServer } from './start-server.js';

// biome-ignore lint/performance/noBarrelFile: nearly every spec needs it together with `test` and `expect`
export { expectAccessible } from './expect-accessible.js';
export const expect = baseExpect;
export const PHONE = { width: 390, height: 844 };

interface Fixtures {
  /** Environment variables for the server. Tests with equal settings share one; each test is a new visitor. */
  settings: Settings;
  server: Server;
  /** The test's page, signed in as the server's owner, who holds every role but auditor. */
  owner: Page;
  /** Opens another browser, which closes with the test. */
  newVisitor(): Promise<Page>;
  /** The same, signed in as a new member of the owner's organisation. */
  newMember(role: string): Promise<Page>;
}

const NO_SETTINGS = '[]';

function collectErrors(page: Page, errors: string[]): void {
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    const isViolation = /Content Security Policy(?!.*frame-ancestors)/.test(message.text());
    if (isViolation) errors.push(message.text());
  });
}

export const test = base.extend<Fixtures, { servers: Map<string, Server> }>({
  settings: [{}, { option: true }],
  servers: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const servers = new Map<string, Server>();
      await use(servers);
      await Promise.all([...servers.values()].map((server) => server.stop()));
    },
    { scope: 'worker' },
  ],
  server: [
    async ({ servers, settings }, use) => {
      const key = JSON.stringify(Object.entries(settings).sort());
      // An earlier file's own server would only hold memory.
      for (const [other, server] of servers) {
        if (other !== key && other !== NO_SETTINGS && servers.delete(other)) await server.stop();
      }
      const server = servers.get(key) ?? (await startServer(settings));
      servers.set(key, server);
      await use(server);
    },
    { timeout: 200_000 },
  ],
  baseURL: ({ server }, use) => use(server.url),
  page: async ({ page }, use) => {
    const errors: string[] = [];
    collectErrors(page, errors);
    await use(page);
    expect(errors, 'uncaught errors on the page').toEqual([]);
  },
  owner: async ({ page, server }, use) => {
    await signInOwner(page, server);
    await use(page);
  },
  newVisitor: async ({ browser }, use) => {
    const pages: Page[] = [];
    const errors: string[] = [];
    await use(async () => {
      const page = await (await browser.newContext()).newPage();
      collectErrors(page, errors);
      pages.push(page);
      return page;
    });
    await Promise.all(pages.map((page) => page.context().close()));
    expect(errors, "uncaught errors on another visitor's page").toEqual([]);
  },
  newMember: ({ owner, newVisitor }, use) =>
    use(async (role) => {
      const page = await newVisitor();
      await joinOrganization(page, owner, role);
      return page;
    }),
});
