import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { request } from '../../../lib/api.js';
import { useLanguage } from '../../../lib/i18n.js';
import { useDownload } from '../../../shared/use-download.js';
import { Button } from '../../../ui/button.js';
import { CopyButton } from '../../../ui/copy-button.js';
import { Dialog } from '../../../ui/overlays/dialog.js';
import { QueryState } from '../../../ui/states.js';
import { useTerms } from '../use-terms.js';

function Notice({ url }: { url: string }): ReactNode {
  const { t } = useTranslation('registers');
  const download = useDownload(t('downloadFailed'));
  const query = useQuery({
    queryKey: [url, useLanguage()],
    queryFn: async () => (await request('GET', url)).text(),
    gcTime: 0,
  });
  return (
    <QueryState query={query}>
      {(text) => (
        <div className="space-y-3">
          <div className="flex items-center gap-2">
            <Button
              variant="outline"
              size="sm"
              loading={download.isPending}
              onClick={() => download.mutate(`${url}&format=docx`)}
            >
              {t('download')} DOCX
            </Button>
            <CopyButton text={text} />
          </div>
          <p className="rounded-lg bg-surface p-4 wrap-anywhere whitespace-pre-line">{text}</p>
        </div>
      )}
    </QueryState>
  );
}

export function NoticeDialog({ url }: { url: string }): ReactNode {
  const { t } = useTranslation('registers');
  const trigger = (
    <Button variant="outline" size="sm">
      {t('deadlines.draft')}
    </Button>
  );
  return (
    <Dialog
      className="max-w-2xl"
      title={t('deadlines.draft')}
      description={useTerms().term('notice.footer')}
      trigger={trigger}
    >
      <Notice url={url} />
    </Dialog>
  );
}
