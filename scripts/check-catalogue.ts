import { loadCatalogue } from '../src/engine/knowledge/load-catalogues.js';
import { packagePath } from '../src/engine/package-path.js';

for (const id of process.argv.slice(2)) {
  const { clauses } = loadCatalogue(packagePath(`content/standards/${id}`));
  const reviewable = clauses.filter((clause) => clause.elements.length > 0);
  console.log(`${id}: ${clauses.length} clauses, ${reviewable.length} reviewable`);
}
