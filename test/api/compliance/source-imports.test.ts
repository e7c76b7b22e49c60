import { expect, test } from 'vitest';
import { resumeImports } from '../../../src/server/sources/encode-source.js';
import { buildXlsx } from '../../support/inputs/oversized-files.js';
import { SAMPLE_SOURCE, uploadSource } from '../../support/inputs/sample-source.js';
import { formWith } from '../../support/library-client.js';
import { signIn, testAccounts } from '../../support/test-accounts.js';
import { startTestServer } from '../../support/test-server.js';
import { createStorage } from '../../support/test-storage.js';

const LONG_SOURCE = [
  SAMPLE_SOURCE,
  ...Array.from({ length: 60 }, (_, at) => `B-${at};Buoy ${at};The keeper shall repaint buoy ${at} every spring.`),
].join('\n');
const PATIENTLY = { timeout: 120_000, interval: 50 };

test('a preview stores nothing and names what is unclear, and an import takes the choice', async () => {
  const server = await startTestServer({ features: [testAccounts] });
  try {
    const admin = await signIn(server, { roles: ['org_admin'] });
    const send = (path, fields) =>
      admin.post(path, formWith('ID;Text A;Text B\nL-1;Trim the wicks.;Fill the lamps.', 'Lamps.csv', fields));
    expect((await send('/api/sources/preview')).body).toMatchObject({
      problem: expect.stringContaining('Text B'),
      layout: { chosen: { id: 'A' } },
    });
    expect((await send('/api/sources/preview', { text: 'C', title: '-' })).body.clauses).toEqual([
      { id: 'L-1', title: '', text: 'Fill the lamps.' },
    ]);
    expect((await send('/api/sources')).body.code).toBe('unreadable_source');
    const inGerman = { headers: { 'accept-language': 'de' } };
    expect((await admin.post('/api/sources', formWith('%PDF-1.7', 'Act.pdf'), inGerman)).body.error).toMatch(
      /PDF.* Importieren Sie EUR-Lex-HTML/,
    );
    expect((await admin.get('/api/sources')).body).toEqual([]);
    expect((await send('/api/sources', { text: 'Text B' })).body.clauseCount).toBe(1);
  } finally {
    await server.close();
  }
});

test('an import is a job: it shows progress, outlives a restart, and is given up only after three faults', async () => {
  const storage = await createStorage();
  const start = () => startTestServer({ storage, features: [testAccounts] });
  let server = await start();
  try {
    let admin = await signIn(server, { roles: ['org_admin'] });
    const sources = async () => (await admin.get('/api/sources')).body;
    const { body } = await admin.post('/api/sources', formWith(LONG_SOURCE, 'Harbour Code.csv', { waitSeconds: 0 }));
    expect(body).toMatchObject({ status: 'importing', progress: 0, clauseCount: 62 });
    expect((await admin.get(`/api/standards/${body.id}`)).status).toBe(404);
    expect((await uploadSource(admin)).status).toBe(409);

    await expect.poll(async () => (await sources())[0].progress, PATIENTLY).toBeGreaterThan(0);
    await server.close();
    server = await start();
    admin = await signIn(server, { roles: ['org_admin'], tenantId: admin.tenantId });
    await expect.poll(sources, PATIENTLY).toMatchObject([{ id: body.id, status: 'ready', progress: 1 }]);
    expect((await admin.get(`/api/standards/${body.id}/clause?id=B-59`)).status).toBe(200);

    await server.sql(`UPDATE own_sources SET status = 'importing', faults = 3`);
    await resumeImports(server.platform);
    await expect.poll(sources, PATIENTLY).toMatchObject([{ status: 'failed' }]);
    expect((await uploadSource(admin)).body).toMatchObject({ status: 'ready', clauseCount: 2 });
    expect(await sources()).toHaveLength(1);

    const farCell = buildXlsx('<row r="90000"><c r="XFD90000"><v>1</v></c></row>');
    expect((await admin.post('/api/sources', formWith(farCell, 'far.xlsx'))).body).toMatchObject({
      code: 'unreadable_source',
      error: expect.stringContaining('1,000,000 cells'),
    });
  } finally {
    await server.close();
    await storage.remove();
  }
});
