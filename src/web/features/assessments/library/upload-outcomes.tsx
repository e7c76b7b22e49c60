import { CircleAlert, CircleCheck, Copy, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { cn } from '../../../lib/cn.js';
import { Button } from '../../../ui/button.js';
import { Progress } from '../../../ui/progress.js';
import { dismissUploads, isWaiting, retryUpload, type Upload } from './upload-files.js';

/** What needs attention comes first, since a long batch scrolls. */
const ICONS = {
  failed: <CircleAlert className="text-danger" />,
  duplicate: <Copy className="text-warning" />,
  waiting: <LoaderCircle className="animate-spin text-muted-foreground" />,
  new_version: <CircleCheck className="text-success" />,
  added: <CircleCheck className="text-success" />,
};
type Outcome = keyof typeof ICONS;
const OUTCOMES = Object.keys(ICONS) as Outcome[];

const outcomeOf = ({ reply, failure }: Upload): Outcome => (failure ? 'failed' : (reply?.outcome ?? 'waiting'));

function OutcomeRow({ upload }: { upload: Upload }): ReactNode {
  const { t } = useTranslation(['assessments', 'common']);
  const { id, file, reply, failure } = upload;
  const outcome = outcomeOf(upload);
  const text =
    outcome === 'duplicate' ? t('upload.duplicateOf', { name: reply?.document.name }) : t(`upload.outcomes.${outcome}`);
  return (
    <li className="flex gap-2.5 py-1.5 [&>svg]:mt-0.5">
      {ICONS[outcome]}
      <p className="flex min-w-0 grow flex-wrap justify-between gap-x-4 wrap-anywhere">
        <bdi className="font-medium">{file.name}</bdi>{' '}
        <span className={cn(failure ? 'text-danger' : 'text-muted-foreground')}>{failure?.text ?? text}</span>
      </p>
      {failure?.mayPass && (
        <Button variant="outline" size="xs" onClick={() => retryUpload(id)}>
          {t('common:retry')}
        </Button>
      )}
    </li>
  );
}

export function UploadOutcomes({ uploads }: { uploads: Upload[] }): ReactNode {
  const { t } = useTranslation(['assessments', 'review']);
  if (uploads.length === 0) return null;
  const total = uploads.length;
  const done = total - uploads.filter(isWaiting).length;
  const groups = OUTCOMES.map((outcome) => ({ outcome, own: uploads.filter((each) => outcomeOf(each) === outcome) }));
  const counts = groups
    .filter(({ own }) => own.length > 0)
    .map(({ outcome, own }) =>
      t('review:findings.option', { label: t(`upload.outcomes.${outcome}`), total: own.length }),
    );
  return (
    <div className="space-y-2 rounded-lg border p-3">
      <div className="flex min-h-6 items-center justify-between gap-4">
        <p role="status" className="font-medium">
          {done < total ? t('upload.progress', { done, total }) : counts.join(' · ')}
        </p>
        {done === total && (
          <Button variant="ghost" size="xs" onClick={dismissUploads}>
            {t('upload.dismiss')}
          </Button>
        )}
      </div>
      {done < total && <Progress value={(done / total) * 100} label={t('upload.label')} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ul tabIndex={0} aria-label={t('upload.results')} className="max-h-44 divide-y overflow-y-auto pe-1">
        {groups
          .flatMap(({ own }) => own)
          .map((upload) => (
            <OutcomeRow key={upload.id} upload={upload} />
          ))}
      </ul>
    </div>
  );
}
