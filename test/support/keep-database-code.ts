import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// V8 shares compiled WebAssembly between threads for as long as one of them holds it. Without a holder, each test
// server's database thread compiles and optimises PostgreSQL anew, which makes the API tests a third slower.
const home = dirname(createRequire(import.meta.url).resolve('@electric-sql/pglite'));
globalThis.compiledDatabase ??= new WebAssembly.Module(readFileSync(join(home, 'pglite.wasm')));
