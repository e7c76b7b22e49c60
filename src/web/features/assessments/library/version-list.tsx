import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LibraryDocument, Version } from '../../../../contract/documents/library.js';
import { useFormat } from '../../../lib/use-format.js';
import { useNameOf } from '../../../shared/work/people.js';
import { Badge } from '../../../ui/badge.js';
import { Directed } from '../../../ui/directed.js';
import { Checksum, FileLink } from '../file-link.js';
import { ExportReaders } from './readers/reader-list.js';
import { VersionApproval } from './version-approval.js';
import { VersionFacts, VersionStatus } from './version-status.js';

interface VersionItemProps {
  version: Version;
  inUse: boolean;
  /** Its acknowledgements then have a list of their own. */
  inForce: boolean;
  canApprove: boolean;
}

function VersionItem({ version, inUse, inForce, canApprove }: VersionItemProps): ReactNode {
  const { t } = useTranslation('assessments');
  const format = useFormat();
  const nameOf = useNameOf();
  const { id, fileName, sha256, failure, ocrPages, unreadPages, uploadedBy, uploadedAt } = version;
  const listed = (pages: number[]) => ({ pages: format.list(pages.map((page) => format.number(page))) });
  return (
    <li className="space-y-1 p-3">
      <div className="flex flex-wrap items-center gap-2">
        <div className="min-w-0 grow">
          <FileLink name={fileName} url={`/api/library/versions/${id}/file`} />
        </div>
        {inUse && <Badge tone="accent">{t('library.inUse')}</Badge>}
        <VersionStatus version={version} />
      </div>
      <p className="text-xs text-muted-foreground">
        <VersionFacts version={version} /> · <Directed>{nameOf(uploadedBy)}</Directed> · {format.dateTime(uploadedAt)}
      </p>
      <Checksum sha256={sha256} />
      {failure && <p className="text-xs text-danger">{failure}</p>}
      {unreadPages.length > 0 && <p className="text-xs text-warning">{t('library.unread', listed(unreadPages))}</p>}
      {ocrPages.length > 0 && <p className="text-xs text-muted-foreground">{t('library.ocr', listed(ocrPages))}</p>}
      <VersionApproval version={version} canApprove={canApprove} />
      {version.acknowledged && !inForce && (
        <ExportReaders version={version}>{t('approval.acknowledged', version.acknowledged)}</ExportReaders>
      )}
    </li>
  );
}

export function VersionList({
  document: { versions, currentVersionId, canApprove },
}: {
  document: LibraryDocument;
}): ReactNode {
  const { t } = useTranslation('assessments');
  const inForce = versions.find(({ approval }) => approval);
  return (
    <section className="space-y-2">
      <h3 className="font-medium">{t('library.versions')}</h3>
      <ul className="divide-y rounded-lg border">
        {versions.map((version) => (
          <VersionItem
            key={version.id}
            version={version}
            inUse={version.id === currentVersionId}
            inForce={version === inForce}
            canApprove={canApprove}
          />
        ))}
      </ul>
    </section>
  );
}
