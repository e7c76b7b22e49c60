import { CircleAlert, CircleCheck, CircleHelp, Copy, LoaderCircle, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Version } from '../../../../contract/documents/library.js';
import { cn } from '../../../lib/cn.js';
import { isolate } from '../../../shared/work/isolate.js';
import { useNameOf } from '../../../shared/work/people.js';
import { Button } from '../../../ui/button.js';
import { Directed } from '../../../ui/directed.js';
import { Progress } from '../../../ui/progress.js';
import { isProcessing, useLibrary } from '../queries.js';
import { dismissUploads, isWaiting, type QueuedUpload, retryUpload, settleNames } from './upload-files.js';

const SPINNER = <LoaderCircle className="animate-spin text-muted-foreground" />;

/** What needs attention comes first, since a long batch scrolls. */
const ICONS = {
  name_taken: <CircleHelp className="text-warning" />,
  failed: <CircleAlert className="text-danger" />,
  partlyRead: <TriangleAlert className="text-warning" />,
  duplicate: <Copy className="text-warning" />,
  waiting: SPINNER,
  reading: SPINNER,
  new_version: <CircleCheck className="text-success" />,
  added: <CircleCheck className="text-success" />,
};
type Outcome = keyof typeof ICONS;
const OUTCOMES = Object.keys(ICONS) as Outcome[];
const NAME_CHOICES = ['new_version', 'keep_both', 'skip'] as const;

/** A stored file earns its tick only once it has been read. */
function outcomeOf({ reply, failure, namesake }: QueuedUpload, version: Version | undefined): Outcome {
  if (namesake) return 'name_taken';
  if (failure || version?.status === 'failed') return 'failed';
  if (!version) return reply?.outcome ?? 'waiting';
  if (isProcessing(version)) return 'reading';
  return version.unreadPages.length > 0 ? 'partlyRead' : (reply?.outcome ?? 'added');
}

function NameChoices({ ids, label }: { ids: number[]; label: string }): ReactNode {
  const { t } = useTranslation('assessments');
  return (
    <fieldset aria-label={label} className="flex flex-wrap gap-2">
      {NAME_CHOICES.map((choice) => (
        <Button
          key={choice}
          variant={choice === 'skip' ? 'ghost' : 'outline'}
          size="xs"
          onClick={() => settleNames(ids, choice)}
        >
          {t(`upload.choices.${choice}`)}
        </Button>
      ))}
    </fieldset>
  );
}

function OutcomeRow({
  upload,
  version,
  outcome,
}: {
  upload: QueuedUpload;
  version?: Version;
  outcome: Outcome;
}): ReactNode {
  const { t } = useTranslation(['assessments', 'common']);
  const nameOf = useNameOf();
  const { id, file, reply, failure, namesake } = upload;
  const describe = (): string => {
    if (namesake) return t('upload.nameTaken', { owner: isolate(nameOf(namesake.owner)) });
    if (outcome === 'duplicate') return t('upload.duplicateOf', { name: reply?.document.name });
    return failure?.text ?? version?.failure ?? t(`upload.outcomes.${outcome}`);
  };
  return (
    <li className="flex gap-2.5 py-1.5 [&>svg]:mt-0.5">
      {ICONS[outcome]}
      <div className="min-w-0 grow space-y-1.5">
        <p className="flex flex-wrap justify-between gap-x-4 wrap-anywhere">
          <Directed className="font-medium">{version?.fileName ?? file.name}</Directed>{' '}
          <span className={cn(outcome === 'failed' ? 'text-danger' : 'text-muted-foreground')}>{describe()}</span>
        </p>
        {namesake && <NameChoices ids={[id]} label={file.name} />}
      </div>
      {failure?.mayPass && (
        <Button variant="outline" size="xs" onClick={() => retryUpload(id)}>
          {t('common:retry')}
        </Button>
      )}
    </li>
  );
}

export function UploadOutcomes({ uploads }: { uploads: QueuedUpload[] }): ReactNode {
  const { t } = useTranslation(['assessments', 'review']);
  const { data } = useLibrary();
  const versions = new Map(data?.documents.flatMap((document) => document.versions).map((each) => [each.id, each]));
  const rows = uploads.flatMap((upload) => {
    const { versionId } = upload.reply ?? {};
    const version = versionId ? versions.get(versionId) : undefined;
    const wasDeleted = versionId && !version;
    return wasDeleted ? [] : { upload, version, outcome: outcomeOf(upload, version) };
  });
  if (rows.length === 0) return null;
  const total = rows.length;
  const done = total - uploads.filter(isWaiting).length;
  const groups = OUTCOMES.map((outcome) => ({ outcome, own: rows.filter((row) => row.outcome === outcome) }));
  const counts = groups
    .filter(({ own }) => own.length > 0)
    .map(({ outcome, own }) =>
      t('review:findings.option', { label: t(`upload.outcomes.${outcome}`), total: own.length }),
    );
  const undecided = uploads.filter(({ namesake }) => namesake).map(({ id }) => id);
  return (
    <div className="space-y-2 rounded-lg border p-3">
      <div className="flex min-h-6 items-center justify-between gap-4">
        <p role="status" className="font-medium">
          {done < total ? t('upload.progress', { done, total }) : counts.join(' · ')}
        </p>
        {done === total && undecided.length === 0 && (
          <Button variant="ghost" size="xs" onClick={dismissUploads}>
            {t('upload.dismiss')}
          </Button>
        )}
      </div>
      {done < total && <Progress value={(done / total) * 100} label={t('upload.label')} />}
      {undecided.length > 1 && (
        <div className="flex flex-wrap items-center gap-x-4 gap-y-1.5 border-b pb-2 text-muted-foreground">
          {t('upload.forAll')}
          <NameChoices ids={undecided} label={t('upload.forAll')} />
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ul tabIndex={0} aria-label={t('upload.results')} className="max-h-56 divide-y overflow-y-auto pe-1">
        {groups
          .flatMap(({ own }) => own)
          .map((row) => (
            <OutcomeRow key={row.upload.id} {...row} />
          ))}
      </ul>
    </div>
  );
}
