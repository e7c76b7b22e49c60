import { ChevronDown, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button.js';
import { DropdownMenu, DropdownMenuItem } from '../../ui/overlays/dropdown-menu.js';
import { useDownload } from '../use-download.js';

export function ExportMenu({ path }: { path: string }): ReactNode {
  const { t } = useTranslation('review');
  const { mutate, isPending } = useDownload(t('results.exportFailed'));
  const more = (
    <Button variant="outline" size="sm" aria-label={t('results.otherFormats')} className="px-2">
      <ChevronDown />
    </Button>
  );
  return (
    <div className="flex gap-1">
      <Button variant="outline" size="sm" loading={isPending} onClick={() => mutate(path)}>
        {!isPending && <Download />}
        {t('results.export')}
      </Button>
      <DropdownMenu trigger={more}>
        {(['html', 'docx', 'xlsx'] as const).map((format) => (
          <DropdownMenuItem key={format} onSelect={() => mutate(`${path}?format=${format}`)}>
            {t(`results.formats.${format}`)}
          </DropdownMenuItem>
        ))}
      </DropdownMenu>
    </div>
  );
}
