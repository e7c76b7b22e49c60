import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';

/** Settings that the environment has already win. Windows tools begin a file with a byte-order mark, some in UTF-16. */
export function loadEnvFile(path: string, environment: NodeJS.ProcessEnv): void {
  if (!existsSync(path)) return;
  const bytes = readFileSync(path);
  const text = new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
  for (const [name, value] of Object.entries(parseEnv(text))) environment[name] ??= value;
}
