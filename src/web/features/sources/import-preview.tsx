import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SourcePreview } from '../../../contract/compliance/standards.js';
import type { TableChoice } from '../../../contract/documents/tables.js';
import { TableLayoutFields } from '../../shared/tables/table-layout-fields.js';
import { Alert } from '../../ui/alert.js';
import { Directed } from '../../ui/directed.js';
import { Table } from '../../ui/table.js';

interface Props {
  preview: SourcePreview;
  choice: TableChoice;
  onChoose(choice: TableChoice): void;
}

export function ImportPreview({
  preview: { problem, layout, clauses, clauseCount },
  choice,
  onChoose,
}: Props): ReactNode {
  const { t } = useTranslation('admin');
  const caption = t('sources.preview', { shown: clauses.length, total: clauseCount });
  return (
    <div className="space-y-4">
      {layout && <TableLayoutFields layout={layout} choice={choice} onChoose={onChoose} />}
      {problem ? (
        <Alert tone="danger">{problem}</Alert>
      ) : (
        <>
          <p role="status" className="text-sm text-muted-foreground">
            {caption}
          </p>
          <Table label={caption}>
            <thead>
              <tr>
                {(['id', 'title', 'text'] as const).map((role) => (
                  <th key={role}>{t(`table.roles.${role}`)}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {clauses.map(({ id, title, text }) => (
                <tr key={id}>
                  <td className="whitespace-nowrap">
                    <Directed>{id}</Directed>
                  </td>
                  <td>
                    <Directed>{title}</Directed>
                  </td>
                  <td className="min-w-64">
                    <Directed>{text}</Directed>
                  </td>
                </tr>
              ))}
            </tbody>
          </Table>
        </>
      )}
    </div>
  );
}
