import type { Command } from 'commander';
import { MODEL_NAMES, MODEL_SOURCES } from '../../engine/models/model-manifest.js';
import { withModels } from '../with-models.js';

export function register(program: Command): void {
  program
    .command('models')
    .description('download and convert the local models now, for instance before going offline')
    .action(() =>
      withModels(MODEL_NAMES, async (models) => {
        for (const name of MODEL_NAMES) {
          console.log(`${MODEL_SOURCES[name].repository}: ready`);
        }
        console.log(`Cached in ${models.cacheFolder}`);
      }),
    );
}
