import { startModels } from '../../src/engine/models/start-models.js';
import { readEngineSettings } from '../../src/engine/settings.js';
import { createInstallation, type Server } from './installation.js';
import { type Measurement, median, time } from './timing.js';

const ROUNDS = 3;

export const timeStart: Measurement = async function* () {
  const installation = createInstallation();
  try {
    // The first start makes the database and may download the models.
    let server: Server = await installation.serve();
    const [starts, loads]: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      await server.stop();
      const models = startModels(readEngineSettings(process.env));
      loads.push(await time(() => models.ready()));
      await models.close();
      starts.push(
        await time(async () => {
          server = await installation.serve();
        }),
      );
    }
    yield { name: 'Warm start', measured: median(starts), beside: ['loading the models', median(loads)], most: 5000 };
  } finally {
    await installation.remove();
  }
};
