import i18next from 'i18next';
import { toast } from './toast.js';

/** Says whether it worked: a page without https, or a frame without permission, has no clipboard. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast({ tone: 'success', title: i18next.t('clipboard.copied') });
  } catch {
    toast({ tone: 'danger', title: i18next.t('clipboard.refused') });
  }
}
