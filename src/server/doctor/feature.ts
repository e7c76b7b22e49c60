import type { Feature } from '../platform/feature.js';
import { readStoreFacts } from './read-store-facts.js';

export const doctorFeature = {
  commands: { 'read-store-facts': ({ database }) => readStoreFacts(database) },
} satisfies Feature;
