import type { Environment } from '../../engine/parse-settings.js';
import { readEngineSettings } from '../../engine/settings.js';
import { readServerSettings } from '../platform/settings.js';
import { checkDatabase } from './check-database.js';
import { checkFolders } from './check-folders.js';
import { checkKeys } from './check-keys.js';
import { checkModels } from './check-models.js';
import { checkProviders } from './check-providers.js';
import { checkSettings } from './check-settings.js';
import { type DoctorFinding, fault, messageOf } from './finding.js';

export interface Diagnosis {
  area: string;
  findings: DoctorFinding[];
}

/** Checks one area after another, and leaves out those that invalid settings or an unreadable database rule out. */
export async function* diagnose(environment: Environment): AsyncGenerator<Diagnosis> {
  const invalid: DoctorFinding[] = [];
  function read<Settings>(readSettings: (environment: Environment) => Settings): Settings | undefined {
    try {
      return readSettings(environment);
    } catch (error) {
      invalid.push(
        fault(messageOf(error), 'Correct or remove them, in the environment or in .env, and run this again.'),
      );
      return undefined;
    }
  }
  const [settings, engineSettings] = [read(readServerSettings), read(readEngineSettings)];
  yield { area: 'Settings', findings: settings && engineSettings ? checkSettings(settings, engineSettings) : invalid };

  if (settings) {
    yield { area: 'Folders', findings: checkFolders(settings) };
    const { findings, facts } = await checkDatabase(settings);
    yield { area: 'Database', findings };
    if (facts) yield { area: 'Keys', findings: checkKeys(settings, facts.installation) };
  }
  if (engineSettings) yield { area: 'Models', findings: await checkModels(engineSettings) };
  if (settings && engineSettings) yield { area: 'Providers', findings: await checkProviders(settings, engineSettings) };
}
