import type { Register, RegisterName } from './declaration.js';
import { findings } from './findings.js';
import { incidents } from './incidents.js';
import { processing } from './processing.js';
import { requests } from './requests.js';
import { risks } from './risks.js';
import { suppliers } from './suppliers.js';

export const REGISTERS: Readonly<Record<RegisterName, Register>> = {
  risks,
  suppliers,
  incidents,
  findings,
  processing,
  requests,
};
