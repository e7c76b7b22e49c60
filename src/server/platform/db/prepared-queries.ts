import { type messages, type PGlite, parse, protocol } from '@electric-sql/pglite';
import type { Connection } from './database.js';

interface Prepared {
  name: string;
  parameterTypes: number[];
  /** PostgreSQL refuses to run a statement whose columns have changed, so they are asked for once. */
  columns: messages.BackendMessage[];
}

const { serialize } = protocol;
const MOST_PREPARED = 300;
/** A plan that suited a small table must not outlive it for long, and nothing else here would replace it. */
const KEPT_MS = 60_000;

/**
 * Like `pglite.query`, which parses and plans every statement afresh and enters the WebAssembly code six times for it.
 * This keeps statements prepared and enters once. Calls must not overlap.
 */
export function preparedQueries(pglite: PGlite): Connection['query'] {
  const prepared = new Map<string, Prepared>();
  let since = Date.now();

  async function send(...parts: Uint8Array[]): Promise<messages.BackendMessage[]> {
    try {
      return await pglite.execProtocolStream(Buffer.concat([...parts, serialize.sync()]), { syncToFs: false });
    } catch (error) {
      // An error may have dropped the rest of the message, and nothing more is run before a Sync.
      await pglite.execProtocolStream(serialize.sync(), { syncToFs: false });
      throw error;
    }
  }

  async function prepare(text: string): Promise<Prepared> {
    const name = `statement${prepared.size}`;
    const replies = await send(
      serialize.close({ type: 'S', name }),
      serialize.parse({ name, text }),
      serialize.describe({ type: 'S', name }),
    );
    const columns = replies.filter((reply) => reply.name === 'rowDescription');
    const statement = { name, columns, parameterTypes: parse.parseDescribeStatementResults(replies) };
    prepared.set(text, statement);
    return statement;
  }

  return async <Row>(text: string, given: unknown[] = [], rowMode?: 'array' | 'object') => {
    if (prepared.size > MOST_PREPARED || Date.now() - since > KEPT_MS) {
      prepared.clear();
      since = Date.now();
    }
    const { name, parameterTypes, columns } = prepared.get(text) ?? (await prepare(text));
    const values = given.map((value, at) =>
      value === null || value === undefined ? null : (pglite.serializers[parameterTypes[at] ?? 0] ?? String)(value),
    );
    const replies = await send(serialize.bind({ statement: name, values }), serialize.execute());
    return (parse.parseResults([...columns, ...replies], pglite.parsers, { rowMode })[0]?.rows ?? []) as Row[];
  };
}
