import { EVERYONE, PEOPLE, type Policy } from '../rule.js';

export const installationPolicy = {
  'installation.manage': { actors: PEOPLE, roles: ['super_admin'] },
  'installation.readStandards': { actors: EVERYONE, auditors: true, reads: true },
  'installation.enterDemo': { actors: ['visitor', 'user'] },
  'installation.countEvent': { actors: EVERYONE },
} satisfies Policy;
