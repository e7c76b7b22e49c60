import { z } from 'zod';
import { MANAGER_IDS, type ManagerId, PILLARS } from '../../contract/chat/managers.js';
import type { Language } from '../../contract/languages.js';
import { packagePath } from '../package-path.js';
import { translator } from '../text/translator.js';
import { readContentFile } from './read-content-file.js';

const managerSchema = z.strictObject({
  pillar: z.enum(PILLARS),
  /** Told to a configured chat model. */
  instructions: z.string().min(1),
  /** Catalogues that win a close call when the question names none. */
  sources: z.array(z.string()).min(1),
});

export type Manager = z.infer<typeof managerSchema> & { id: ManagerId };

export interface ManagerText {
  name: string;
  domain: string;
  description: string;
  expertise: string[];
  examples: string[];
}

const PHRASES = ['1', '2', '3', '4'];
let managers: Record<ManagerId, z.infer<typeof managerSchema>> | undefined;

export function managerOf(id: ManagerId): Manager {
  managers ??= readContentFile(
    packagePath('content/managers/managers.yaml'),
    z.record(z.enum(MANAGER_IDS), managerSchema),
  );
  return { id, ...managers[id] };
}

export function describeManager(id: ManagerId, language: Language): ManagerText {
  const t = translator(language, 'managers');
  const list = (name: string): string[] => PHRASES.map((number) => t(`${id}.${name}.${number}`));
  return {
    name: t(`${id}.name`),
    domain: t(`${id}.domain`),
    description: t(`${id}.description`),
    expertise: list('expertise'),
    examples: list('examples'),
  };
}
