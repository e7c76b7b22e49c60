import i18next from 'i18next';
import { MAX_PUBLIC_FILE_BYTES, REVIEW_EXTENSIONS } from '../../../contract/limits.js';

/** Why a file cannot be reviewed, known before it is sent. */
export function findFileFault({ name, size }: { name: string; size: number }): string | undefined {
  const t = i18next.getFixedT(null, 'review');
  // Rounded up, so that a file just over the limit is not said to be 2MB.
  if (size > MAX_PUBLIC_FILE_BYTES)
    return t('faults.tooLarge', { megabytes: Math.ceil((size / 1024 ** 2) * 100) / 100 });
  if (!REVIEW_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(extension))) return t('faults.unsupported');
  return undefined;
}
