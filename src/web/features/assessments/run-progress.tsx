import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { AssessmentSummary } from '../../../contract/compliance/assessments.js';
import { Progress } from '../../ui/progress.js';

export function RunProgress({
  progress: { done, total },
  label,
}: Pick<AssessmentSummary, 'progress'> & { label?: string }): ReactNode {
  const { t } = useTranslation('assessments');
  const text = label ?? (total > 0 ? t('run.progress', { done, total }) : t('run.running'));
  return (
    <div role="status" className="space-y-2">
      <p className="flex items-center gap-2 font-medium">
        <LoaderCircle className="animate-spin text-accent" />
        {text}
      </p>
      {total > 0 && <Progress value={(done / total) * 100} label={text} />}
    </div>
  );
}
