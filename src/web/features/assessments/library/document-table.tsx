import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LibraryDocument } from '../../../../contract/documents/library.js';
import { ApprovalBadge } from '../../../shared/work/approval.js';
import { DueDay, OverdueBadge } from '../../../shared/work/due-day.js';
import { useNameOf } from '../../../shared/work/people.js';
import { Directed } from '../../../ui/directed.js';
import { Table } from '../../../ui/table.js';
import { VersionFacts, VersionStatus } from './version-status.js';

const WIDE_ONLY = '@max-2xl:hidden';

function DocumentRow({ document, onOpen }: { document: LibraryDocument; onOpen(): void }): ReactNode {
  const { t } = useTranslation('assessments');
  const nameOf = useNameOf();
  const { name, owner, reviewDate, overdue, versions, currentVersionId } = document;
  const [newest] = versions;
  const inUse = versions.find(({ id }) => id === currentVersionId);
  if (!newest) return null;
  const { acknowledged } = versions.find(({ approval }) => approval) ?? {};
  return (
    <tr className="relative hover:bg-surface [&>td]:py-2.5">
      <td>
        <button type="button" className="text-start font-medium after:absolute after:inset-0" onClick={onOpen}>
          <Directed className="wrap-anywhere">{name}</Directed>
        </button>
        <p className="text-xs text-muted-foreground">
          <VersionFacts version={inUse ?? newest} />
          {acknowledged && ` · ${t('approval.acknowledged', acknowledged)}`}
        </p>
        {newest.failure && (
          <p className="text-xs text-danger">
            {newest.failure} {inUse && t('library.stillUsing', { number: inUse.number })}
          </p>
        )}
      </td>
      <td className={WIDE_ONLY}>
        <Directed>{nameOf(owner)}</Directed>
      </td>
      <td className={WIDE_ONLY}>
        <DueDay day={reviewDate} overdue={overdue} />
      </td>
      <td>
        <div className="flex flex-wrap items-start gap-1">
          <VersionStatus version={newest} />
          {inUse && <ApprovalBadge approval={inUse.approval} />}
          {overdue && <OverdueBadge className="@2xl:hidden" />}
        </div>
      </td>
    </tr>
  );
}

export function DocumentTable(props: { documents: LibraryDocument[]; onOpen(id: string): void }): ReactNode {
  const { t } = useTranslation('assessments');
  return (
    <div className="@container">
      <Table label={t('documents.title')}>
        <thead>
          <tr>
            <th>{t('documents.name')}</th>
            <th className={`${WIDE_ONLY} @4xl:w-48`}>{t('owner')}</th>
            <th className={`${WIDE_ONLY} @4xl:w-56`}>{t('reviewDate')}</th>
            <th className="@2xl:w-52">{t('status')}</th>
          </tr>
        </thead>
        <tbody>
          {props.documents.map((document) => (
            <DocumentRow key={document.id} document={document} onOpen={() => props.onOpen(document.id)} />
          ))}
        </tbody>
      </Table>
    </div>
  );
}
