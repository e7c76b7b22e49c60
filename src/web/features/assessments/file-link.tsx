import { Download, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDownload } from '../../shared/use-download.js';
import { Directed } from '../../ui/directed.js';

/** A file's name, which saves the file when pressed. */
export function FileLink({ name, url, isWithheld }: { name: string; url: string; isWithheld?: boolean }): ReactNode {
  const { t } = useTranslation('assessments');
  const { mutate, isPending } = useDownload(t('downloadFailed'));
  if (isWithheld) return <Directed className="font-medium wrap-anywhere">{name}</Directed>;
  return (
    <button
      type="button"
      aria-label={t('download', { name })}
      className="inline-flex min-h-6 items-center gap-1.5 rounded-xs text-start font-medium text-accent hover:underline"
      onClick={() => isPending || mutate(url)}
    >
      {isPending ? <LoaderCircle className="size-3.5 animate-spin" /> : <Download className="size-3.5" />}
      <Directed className="wrap-anywhere">{name}</Directed>
    </button>
  );
}

export function Checksum({ sha256 }: { sha256: string }): ReactNode {
  return (
    <p className="text-xs text-muted-foreground">
      <bdi dir="ltr" className="font-mono text-[0.6875rem] break-all">
        SHA-256 {sha256}
      </bdi>
    </p>
  );
}
