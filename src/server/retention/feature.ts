import type { Feature } from '../platform/feature.js';
import { sweepFiles } from '../platform/files/sweep-files.js';
import { applyRetention } from './apply-retention.js';
import { tidyDatabase } from './tidy-database.js';

export const retentionFeature = {
  jobs: [
    { name: 'apply-retention', schedule: '*/10 * * * *', run: applyRetention },
    {
      name: 'sweep-files',
      schedule: '25,55 * * * *',
      run: (platform, _data, stopping) => sweepFiles(platform, stopping),
    },
    { name: 'tidy-database', schedule: '5,35 * * * *', run: tidyDatabase },
  ],
  // A server that was switched off must not show what expired meanwhile.
  setUp: (platform) => applyRetention(platform).catch((err) => platform.log.error({ err }, 'Retention failed')),
} satisfies Feature;
