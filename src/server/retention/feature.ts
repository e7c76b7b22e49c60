import type { Feature } from '../platform/feature.js';
import { applyRetention } from './apply-retention.js';
import { tidyDatabase } from './tidy-database.js';

export const retentionFeature: Feature = {
  jobs: [
    { name: 'apply-retention', schedule: '*/10 * * * *', run: applyRetention },
    { name: 'tidy-database', schedule: '5,35 * * * *', run: tidyDatabase },
  ],
  // A server that was switched off must not show what expired meanwhile.
  setUp: (platform) => applyRetention(platform).catch((err) => platform.log.error({ err }, 'Retention failed')),
};
