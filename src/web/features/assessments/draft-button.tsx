import { FilePenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { request } from '../../lib/api.js';
import { saveReply } from '../../lib/download.js';
import { useAction } from '../../lib/use-action.js';
import { Button } from '../../ui/button.js';
import { assessmentUrl } from './queries.js';

export function DraftButton({ assessmentId, clauses }: { assessmentId: string; clauses: string[] }): ReactNode {
  const { t } = useTranslation('assessments');
  const draft = useAction(() => request('POST', `${assessmentUrl(assessmentId)}/draft`, { clauses }).then(saveReply));
  return (
    <Button
      variant="outline"
      size="sm"
      loading={draft.isPending}
      disabled={clauses.length === 0}
      onClick={() => draft.mutate()}
    >
      {!draft.isPending && <FilePenLine />}
      {t('matrix.draft')}
    </Button>
  );
}
