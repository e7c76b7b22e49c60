export interface Connection {
  /** One statement. Both drivers give a `bigint` as a number and a `date` as text. */
  query<Row = Record<string, unknown>>(text: string, values?: unknown[], rowMode?: 'array' | 'object'): Promise<Row[]>;
  /** Several statements without values; returns the rows of all of them. */
  script(text: string): Promise<Record<string, unknown>[]>;
}

/** Connections have the owner's rights. Features use `readTenant`, `changeTenant` or `acrossTenants` instead. */
export interface Database {
  kind: 'embedded' | 'postgres';
  /** What the names of this installation's roles begin with. Migrating may change it; use `setRole`. */
  rolePrefix: string;
  withConnection<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

/** No connection could be had, or it broke. */
export class DatabaseUnavailableError extends Error {
  override name = 'DatabaseUnavailableError';
}

/** By the SQLSTATE classes for a broken connection, a full disk, a shutdown, a failing disk, and the limits of `beginChange`. */
export const isOutage = (code = ''): boolean => /^(08|53|57P|58|55P03|25P03)/.test(code);

/** For those who wait for a connection. */
export const CONNECTION_QUEUE = { waiting: 2000, waitSeconds: 30 } as const;

export const TYPE_IDS = { bytea: 17, bigint: 20, date: 1082 } as const;
