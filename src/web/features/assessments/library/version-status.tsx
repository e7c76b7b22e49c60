import { CircleAlert, CircleCheck, Clock, LoaderCircle, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Version } from '../../../../contract/documents/library.js';
import { useFormat } from '../../../lib/use-format.js';
import { Badge } from '../../../ui/badge.js';

const LOOKS = {
  queued: ['neutral', Clock],
  reading: ['accent', LoaderCircle],
  encoding: ['accent', LoaderCircle],
  ready: ['success', CircleCheck],
  partlyRead: ['warning', TriangleAlert],
  failed: ['danger', CircleAlert],
} as const;

export function VersionStatus({ version: { status, progress, unreadPages } }: { version: Version }): ReactNode {
  const { t } = useTranslation('assessments');
  const format = useFormat();
  const look = status === 'ready' && unreadPages.length > 0 ? 'partlyRead' : status;
  const [tone, Icon] = LOOKS[look];
  const isUnderWay = Icon === LoaderCircle;
  return (
    <Badge tone={tone}>
      <Icon className={isUnderWay ? 'animate-spin' : undefined} />
      {t(`library.statuses.${look}`)}
      {isUnderWay && <span className="tabular-nums">{format.percent(progress)}</span>}
    </Badge>
  );
}

/** Its number, length and size, in a line. */
export function VersionFacts({ version: { number, pages, bytes } }: { version: Version }): ReactNode {
  const { t } = useTranslation('assessments');
  const facts = [t('version', { number }), pages && t('library.pages', { count: pages }), useFormat().bytes(bytes)];
  return facts.filter(Boolean).join(' · ');
}
