import { randomUUID } from 'node:crypto';
import { REGISTERS } from '../../src/contract/registers/registers.js';
import { formWith } from '../support/library-client.js';

const IMPORTED_ROWS = 20;

export async function addEntry(ledger, client, random) {
  const path = `/api/registers/${random.pick(Object.keys(REGISTERS))}`;
  const title = `Entry ${randomUUID()}`;
  const entry = await ledger.judge('A new entry', client.post(path, { title }));
  if (!entry) return;
  const url = `${path}/${entry.id}`;
  const renamed = `${title}, renamed`;
  // A change whose reply is lost may have been made.
  ledger.entries.set(url, [title, renamed]);
  const changing = client.send('PATCH', url, { revision: entry.revision, title: renamed });
  if (await ledger.judge('A change of an entry', changing)) ledger.entries.set(url, [renamed]);
}

export async function importRisks(ledger, client) {
  const word = `batch${randomUUID().replaceAll('-', '')}`;
  const table = [
    'Title;Likelihood;Impact',
    ...Array.from({ length: IMPORTED_ROWS }, (_, at) => `Risk ${at} of ${word};2;3`),
  ];
  const importing = client.post('/api/registers/risks/import', formWith(table.join('\n'), 'risks.csv'));
  ledger.imports.set(word, Boolean(await ledger.judge('An import', importing)));
}

/** An import that was cut off has all of its rows or none. */
export async function checkRegisters({ entries, imports, expect }, client) {
  for (const [url, titles] of entries)
    expect(titles.includes((await client.get(url)).body.title), `The entry ${url} is missing or changed`);
  for (const [word, isAcknowledged] of imports) {
    const { total } = (await client.get(`/api/registers/risks?search=${word}`)).body;
    expect(total === IMPORTED_ROWS || (total === 0 && !isAcknowledged), `The import ${word} has ${total} rows`);
  }
}
