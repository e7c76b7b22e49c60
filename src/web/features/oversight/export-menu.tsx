import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeError } from '../../lib/describe-error.js';
import { download } from '../../lib/download.js';
import { toast } from '../../lib/toast.js';
import { Button } from '../../ui/button.js';
import { DropdownMenu, DropdownMenuItem } from '../../ui/overlays/dropdown-menu.js';

const FORMATS = ['xlsx', 'html', 'json'] as const;

/** One record, or without `requestId` all of them. */
export function ExportMenu({ requestId }: { requestId?: string }): ReactNode {
  const { t } = useTranslation('oversight');
  const save = useMutation({
    mutationFn: (format: string) =>
      download(
        `/api/enterprise/hitl/records/export?${new URLSearchParams({ format, ...(requestId && { requestId }) })}`,
      ),
    onError: (error) => toast({ title: t('records.exportFailed'), description: describeError(error), tone: 'danger' }),
  });
  const trigger = (
    <Button variant="outline" loading={save.isPending}>
      <Download />
      {t(requestId ? 'records.exportOne' : 'records.export')}
    </Button>
  );
  return (
    <DropdownMenu trigger={trigger}>
      {FORMATS.map((format) => (
        <DropdownMenuItem key={format} onSelect={() => save.mutate(format)}>
          {t(`records.formats.${format}`)}
        </DropdownMenuItem>
      ))}
    </DropdownMenu>
  );
}
