import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MODEL_SOURCES } from './models/model-manifest.js';
import { packagePath } from './package-path.js';

// Stored analysis carries one of these digests, and is redone in the background when it is not the running release's.
// They are taken from the files themselves, so that nobody can forget to raise a version number.
const READER = ['dist/engine/documents', 'dist/engine/tables', 'dist/engine/evidence', 'content/judge'];
const JUDGE = [...READER, 'dist/engine/review', 'content/standards'];
const MATTERS = /\.(?:js|json|yaml|onnx|safetensors)$/;

function digestOf(folders: readonly string[]): string {
  const hash = createHash('sha256').update(JSON.stringify(MODEL_SOURCES));
  for (const folder of folders.map(packagePath)) {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => MATTERS.test(name));
    for (const name of names.map((each) => each.replaceAll('\\', '/')).sort())
      hash.update(readFileSync(join(folder, name)));
  }
  return hash.digest('base64url');
}

const digests: { reader?: string; judge?: string } = {};

/** Of all that turns a file into passages and vectors. */
export function readerDigest(): string {
  digests.reader ??= digestOf(READER);
  return digests.reader;
}

/** Of all that turns a file into verdicts. */
export function judgeDigest(): string {
  digests.judge ??= digestOf(JUDGE);
  return digests.judge;
}
