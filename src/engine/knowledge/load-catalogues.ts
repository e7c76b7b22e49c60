import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../package-path.js';
import { type Catalogue, catalogueHeadSchema, clauseSchema } from './catalogue-schema.js';
import { readContentFile } from './read-content-file.js';

const clauseFileSchema = clauseSchema.array();

/** Reads `catalogue.yaml` and, in the order of their names, the files in `clauses/`. */
export function loadCatalogue(folder: string): Catalogue {
  const head = readContentFile(join(folder, 'catalogue.yaml'), catalogueHeadSchema);
  const clauses = readdirSync(join(folder, 'clauses'))
    .sort()
    .flatMap((name) => readContentFile(join(folder, 'clauses', name), clauseFileSchema))
    .map((clause) => ({ ...clause, framework: head.id }));

  const seen = new Set<string>();
  for (const { id, theme } of clauses) {
    if (seen.has(id)) throw new Error(`${head.id} lists ${id} twice.`);
    if (!head.themes.some((known) => known.id === theme)) {
      throw new Error(`${head.id} ${id} has the theme "${theme}", which catalogue.yaml does not list.`);
    }
    seen.add(id);
  }
  return { ...head, clauses };
}

export function loadCatalogues(root: string = packagePath('content/standards')): Catalogue[] {
  return readdirSync(root, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => loadCatalogue(join(root, entry.name)));
}
