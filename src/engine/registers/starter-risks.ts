import { z } from 'zod';
import { type Profile, SECTORS } from '../../contract/accounts/profile.js';
import type { Language } from '../../contract/languages.js';
import type { StarterRisk } from '../../contract/registers/replies.js';
import { RISK_CATEGORIES } from '../../contract/registers/risks.js';
import { clauseKeySchema } from '../knowledge/catalogue-schema.js';
import { readContentFile } from '../knowledge/read-content-file.js';
import { packagePath } from '../package-path.js';
import { translator } from '../text/translator.js';

const starterSchema = z.strictObject({
  category: z.enum(RISK_CATEGORIES),
  clauses: z.array(clauseKeySchema).min(1),
  sectors: z.array(z.enum(SECTORS)).optional(),
  frameworks: z.array(z.string()).optional(),
  role: z.enum(['controller', 'processor']).optional(),
  minEmployees: z.int().optional(),
  maxEmployees: z.int().optional(),
});
type Starter = z.infer<typeof starterSchema>;

let starters: Record<string, Starter> | undefined;

/** What the profile leaves unsaid rules nothing out, but a risk of one framework needs that framework. */
function suits({ sectors, frameworks, role, minEmployees, maxEmployees }: Starter, profile: Profile): boolean {
  const { sector, dataRole = 'both', employees } = profile;
  return (
    (!sectors || !sector || sectors.includes(sector)) &&
    (!frameworks || frameworks.some((id) => profile.frameworks.includes(id))) &&
    (!role || dataRole === 'both' || dataRole === role) &&
    (!employees || (employees >= (minEmployees ?? 0) && employees <= (maxEmployees ?? employees)))
  );
}

/** They come without scores, which only the organisation can give. */
export function starterRisks(profile: Profile, language: Language): Omit<StarterRisk, 'isAdded'>[] {
  starters ??= readContentFile(
    packagePath('content/registers/starter-risks.yaml'),
    z.record(z.string(), starterSchema),
  );
  const t = translator(language, 'starter-risks');
  return Object.entries(starters).map(([id, starter]) => ({
    id,
    title: t(id),
    category: starter.category,
    clauses: starter.clauses,
    suits: suits(starter, profile),
  }));
}
