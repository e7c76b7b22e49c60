import { type Column, type SQL, sql } from 'drizzle-orm';

/** One statement with one value, for any number of UUIDs. */
export const isAmong = (column: Column, ids: Iterable<string>): SQL =>
  sql`${column} = ANY (string_to_array(${[...ids].join()}, ',')::uuid[])`;
