import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { withModels } from '../src/cli/with-models.js';
import { contentVectorSets } from '../src/engine/content-vector-sets.js';
import { loadKnowledge } from '../src/engine/knowledge/knowledge.js';
import { ENCODER_NAMES } from '../src/engine/models/model-manifest.js';
import { countUnshipped, shippedPath, shipVectors } from '../src/engine/models/stored-vectors.js';
import { packagePath } from '../src/engine/package-path.js';

const sets = contentVectorSets(loadKnowledge());

await withModels(ENCODER_NAMES, async (models) => {
  for (const set of sets) {
    const missing = await countUnshipped(set);
    if (missing > 0) console.log(`${set.name}: ${missing} new texts for the ${set.model} model`);
    await shipVectors(models, set);
  }
});

const folder = packagePath('content/vectors');
const current = new Set(sets.map(shippedPath));
for (const path of readdirSync(folder).map((name) => join(folder, name))) if (!current.has(path)) rmSync(path);
