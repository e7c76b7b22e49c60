import { type Assessment, INTERNAL_PACK_PARTS } from '../../../contract/compliance/assessments.js';

/** Whether the reader has every verdict and gap, and with them the history. */
export const showsWorkings = ({ withheld }: Pick<Assessment, 'withheld'>): boolean =>
  INTERNAL_PACK_PARTS.every((part) => !withheld.includes(part));
