import { type DestinationStream, destination, type Logger, pino } from 'pino';
import type { ServerSettings } from './settings.js';

export type Log = Logger;

/** Libraries attach request bodies and query values to their errors, so only these few parts are kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  return {
    type: error.name,
    code: (error as NodeJS.ErrnoException).code,
    // A parser's message quotes its input, and Drizzle's ends with the query's values.
    message: error instanceof SyntaxError ? undefined : error.message.split('\nparams:')[0],
    stack: error.stack?.match(/^ {4}at .*$/gm)?.map((frame) => frame.trim()),
    cause: error.cause ? describeError(error.cause) : undefined,
  };
}

const MAX_UNWRITTEN_BYTES = 1024 * 1024;

/** A log that cannot be written, as on a full disk, must not end the server: its lines wait, and then are dropped. */
function standardError(): DestinationStream {
  return destination({ dest: 2, maxLength: MAX_UNWRITTEN_BYTES }).on('error', () => undefined);
}

/** JSON lines on standard error. Log identifiers and counts, never users' text. */
export function createLog(level: ServerSettings['LOG_LEVEL'], stream: DestinationStream = standardError()): Log {
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    stream,
  );
}
