export const PILLARS = ['compliance-risk', 'digital-transformation', 'organizational-excellence'] as const;
export type Pillar = (typeof PILLARS)[number];

export const MANAGER_IDS = [
  'compliance',
  'esg',
  'supplychain',
  'hr',
  'cybersecurity',
  'itservice',
  'legal',
  'auditor',
  'trainer',
  'quality',
  'project',
  'general',
] as const;
export type ManagerId = (typeof MANAGER_IDS)[number];

/** `projectmanager` is the marketing pages' name for `project`. */
export function parseManagerId(id: string | null | undefined): ManagerId | undefined {
  return MANAGER_IDS.find((known) => known === (id === 'projectmanager' ? 'project' : id));
}
