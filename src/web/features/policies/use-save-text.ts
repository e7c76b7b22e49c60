import { useNavigate } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';
import type { UploadFields } from '../../../contract/documents/library.js';
import { api } from '../../lib/api.js';
import { queryClient } from '../../lib/query-client.js';
import { toast } from '../../lib/toast.js';
import { ROOT } from '../../shared/work/queries.js';

interface Saving extends Pick<UploadFields, 'sameName' | 'reviewDate'> {
  fileName: string;
  text: string;
  /** Makes it this document's next version. */
  documentId?: string;
}

/** Uploads a text like any other file, and then opens its document in the library. */
export function useSaveText(onSaved: () => unknown): (saving: Saving) => Promise<void> {
  const { t } = useTranslation('policies');
  const navigate = useNavigate();
  return async ({ fileName, text, documentId, sameName, reviewDate }) => {
    const form = new FormData();
    if (sameName) form.set('sameName', sameName);
    if (reviewDate) form.set('reviewDate', reviewDate);
    form.set('file', new File([text], fileName, { lastModified: 0 }));
    const path = documentId ? (`/api/library/documents/${documentId}/versions` as const) : '/api/library/documents';
    const { outcome, document } = await api.post(path, form);
    await queryClient.invalidateQueries({ queryKey: [ROOT], refetchType: 'none' });
    await navigate({ to: '/portal/library', search: { document: document.id } });
    toast({ tone: 'success', title: t(outcome === 'duplicate' ? 'save.duplicate' : 'save.saved') });
    await onSaved();
  };
}
