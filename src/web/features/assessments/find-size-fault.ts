import i18next from 'i18next';
import { MAX_PORTAL_FILE_BYTES } from '../../../contract/limits.js';

/** Known before the file is sent, which could take minutes only to be refused. */
export function findSizeFault({ size }: File): string | undefined {
  if (size <= MAX_PORTAL_FILE_BYTES) return undefined;
  return i18next.getFixedT(null, 'assessments')('tooLarge', { megabytes: MAX_PORTAL_FILE_BYTES / 1024 ** 2 });
}
