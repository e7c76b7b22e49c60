import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { packagePath } from '../src/engine/package-path.js';

/** Compliance text to leave alone. The list is fixed, so that a new catalogue does not change the training set. */
const CATALOGUES = ['gdpr', 'hipaa', 'iso-27001'];

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(stringsIn) : [];
}

export function readOwnText(): string[] {
  const files = CATALOGUES.flatMap((id) => {
    const folder = packagePath(`content/standards/${id}/clauses`);
    return readdirSync(folder)
      .sort()
      .map((name) => join(folder, name));
  });
  return [...new Set(files.flatMap((file) => stringsIn(load(readFileSync(file, 'utf8')))))].filter(
    (text) => text.length > 15,
  );
}
