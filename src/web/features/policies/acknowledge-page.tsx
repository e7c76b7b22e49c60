import { useQuery } from '@tanstack/react-query';
import { useSearch } from '@tanstack/react-router';
import { Download, Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DocumentToAcknowledge } from '../../../contract/documents/acknowledgements.js';
import { api, FailedCallError, request } from '../../lib/api.js';
import { saveReply } from '../../lib/download.js';
import { queryClient } from '../../lib/query-client.js';
import { useAction } from '../../lib/use-action.js';
import { useFormat } from '../../lib/use-format.js';
import { isolate } from '../../shared/work/isolate.js';
import { Alert } from '../../ui/alert.js';
import { Button } from '../../ui/button.js';
import { Card, CardHeader } from '../../ui/card.js';
import { Directed } from '../../ui/directed.js';
import { ActionForm } from '../../ui/forms/action-form.js';
import { LanguageMenu } from '../../ui/language-menu.js';
import { Logo } from '../../ui/logo.js';
import { PageHeader } from '../../ui/page-header.js';
import { EmptyState, QueryState } from '../../ui/states.js';
import { ThemeToggle } from '../../ui/theme-toggle.js';
import { DocumentText } from './document-text.js';

/** Null for a link that is wrong, has expired or was ended. */
async function follow(step: 'read' | 'confirm', token: string): Promise<DocumentToAcknowledge | null> {
  return api.post(`/api/acknowledgement/${step}`, { token }).catch((error: unknown) => {
    if (error instanceof FailedCallError && error.status === 400) return null;
    throw error;
  });
}

function ToRead({ token, reading }: { token: string; reading: DocumentToAcknowledge }): ReactNode {
  const { t } = useTranslation('policies');
  const format = useFormat();
  const { name, fileName, number, standing, text, acknowledgedAt } = reading;
  const download = useAction(async () => saveReply(await request('POST', '/api/acknowledgement/file', { token })));
  const confirm = async () => queryClient.setQueryData(['reading', token], await follow('confirm', token));
  const done = acknowledgedAt && (
    <Alert tone="success">
      {t('reading.done', { name: isolate(name), number, date: format.dateTime(acknowledgedAt) })}
    </Alert>
  );
  if (standing !== 'in_force') {
    return (
      <>
        <Alert tone="warning">{t(`reading.${standing}`)}</Alert>
        {done}
      </>
    );
  }
  const downloadButton = (
    <Button variant="outline" size="sm" loading={download.isPending} onClick={() => download.mutate()}>
      <Download />
      {t('reading.download')}
    </Button>
  );
  return (
    <>
      <Card className="sm:px-7">
        <CardHeader
          title={<Directed className="wrap-anywhere">{fileName}</Directed>}
          description={t('reading.version', { number })}
          actions={downloadButton}
          className="border-b pb-4"
        />
        {text ? <DocumentText text={text} /> : <p>{t('reading.downloadHint')}</p>}
      </Card>
      {done || (
        <Card className="sm:px-7">
          <ActionForm submitLabel={t('reading.confirm')} action={confirm}>
            <p>{t('reading.statement', { name: isolate(name), number })}</p>
          </ActionForm>
        </Card>
      )}
    </>
  );
}

/** For staff, who have a link and no account. Opening it acknowledges nothing, since mail scanners open links too. */
export function AcknowledgePage(): ReactNode {
  const { t } = useTranslation('policies');
  const search: { token?: unknown } = useSearch({ strict: false });
  const token = String(search.token ?? '');
  const query = useQuery({ queryKey: ['reading', token], queryFn: () => (token ? follow('read', token) : null) });
  const organization = query.data?.organization;
  return (
    <div className="min-h-dvh bg-surface">
      <header className="border-b bg-background">
        <div className="mx-auto flex h-14 max-w-3xl items-center gap-1 px-4">
          <span className="me-auto">
            <Logo />
          </span>
          <LanguageMenu />
          <ThemeToggle />
        </div>
      </header>
      <main id="content" className="mx-auto max-w-3xl space-y-4 px-4 py-8">
        <PageHeader
          title={t('reading.title')}
          description={organization && t('reading.from', { organization: isolate(organization) })}
        />
        <QueryState query={query}>
          {(reading) =>
            reading ? (
              <ToRead token={token} reading={reading} />
            ) : (
              <EmptyState icon={Unlink} title={t('reading.invalid')} description={t('reading.invalidHint')} />
            )
          }
        </QueryState>
      </main>
    </div>
  );
}
