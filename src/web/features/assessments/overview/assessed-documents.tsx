import { FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Assessment } from '../../../../contract/compliance/assessments.js';
import { ApprovalBadge, ApprovedBy } from '../../../shared/work/approval.js';
import { DueDay } from '../../../shared/work/due-day.js';
import { useNameOf } from '../../../shared/work/people.js';
import { Directed } from '../../../ui/directed.js';
import { EmptyState } from '../../../ui/states.js';
import { Table } from '../../../ui/table.js';
import { FileLink } from '../file-link.js';
import { assessmentUrl } from '../queries.js';

/** The versions that were judged, those overdue for review first. */
export function AssessedDocuments({
  assessment: { id, documents, clauses, withheld },
}: {
  assessment: Assessment;
}): ReactNode {
  const { t } = useTranslation('assessments');
  const nameOf = useNameOf();
  if (documents.length === 0) return <EmptyState icon={FolderOpen} title={t('library.empty')} />;
  const citations = (versionId: string) =>
    clauses.filter(({ quotes }) => quotes.some((quote) => quote.versionId === versionId)).length;
  return (
    <Table label={t('documents.title')}>
      <thead>
        <tr>
          <th>{t('documents.name')}</th>
          <th className="@max-xl:hidden">{t('owner')}</th>
          <th>{t('reviewDate')}</th>
        </tr>
      </thead>
      <tbody>
        {documents
          .toSorted((a, b) => Number(b.overdue) - Number(a.overdue))
          .map(({ versionId, name, number, owner, reviewDate, overdue, cited, approval, acknowledged }) => (
            <tr key={versionId} className="[&>td]:py-2">
              <td>
                {cited && !withheld.includes('documents') ? (
                  <FileLink name={name} url={`${assessmentUrl(id)}/documents/${versionId}/file`} />
                ) : (
                  <Directed className="font-medium wrap-anywhere">{name}</Directed>
                )}
                <p className="text-xs text-muted-foreground">
                  {t('version', { number })} ·{' '}
                  {cited ? t('documents.quoted', { count: citations(versionId) }) : t('documents.notQuoted')}
                </p>
                <p className="mt-1 flex flex-wrap items-center gap-x-2 text-xs text-muted-foreground">
                  <ApprovalBadge approval={approval} />
                  {approval && <ApprovedBy approval={approval} />}
                  {acknowledged && <span>{t('approval.acknowledged', acknowledged)}</span>}
                </p>
              </td>
              <td className="@max-xl:hidden">
                <Directed>{nameOf(owner)}</Directed>
              </td>
              <td>
                <DueDay day={reviewDate} overdue={overdue} />
              </td>
            </tr>
          ))}
      </tbody>
    </Table>
  );
}
