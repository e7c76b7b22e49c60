import { BellRing, Download, Link2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type Acknowledgements,
  READER_LINK_DAYS,
  type ReaderLinks,
} from '../../../../../contract/documents/acknowledgements.js';
import type { Version } from '../../../../../contract/documents/library.js';
import { api } from '../../../../lib/api.js';
import { toast } from '../../../../lib/toast.js';
import { useAction } from '../../../../lib/use-action.js';
import { useDownload } from '../../../../shared/use-download.js';
import { LiveState } from '../../../../shared/work/live-state.js';
import { refresh, usePolled } from '../../../../shared/work/queries.js';
import { Button } from '../../../../ui/button.js';
import { CopyButton } from '../../../../ui/copy-button.js';
import { Textarea } from '../../../../ui/forms/textarea.js';
import { Dialog } from '../../../../ui/overlays/dialog.js';
import { Progress } from '../../../../ui/progress.js';
import { AskReadersDialog } from './ask-readers.js';
import { ReaderItem } from './reader-item.js';

const FIRST_SHOWN = 20;

const urlOf = ({ id }: Version) => `/api/library/versions/${id}/acknowledgements` as const;

/** One link alone, or several as rows that paste into a spreadsheet, where a name must not become a formula. */
function writeLinks({ links }: ReaderLinks): string {
  const cell = (text = ''): string => text.replace(/\s+/g, ' ').replace(/^[=+@"-]/, "'$&");
  return links
    .map(({ name, email, link }) => (links.length > 1 ? [cell(name), cell(email), link].join('\t') : link))
    .join('\n');
}

export function ExportReaders({ version, children }: { version: Version; children: ReactNode }): ReactNode {
  const { mutate, isPending } = useDownload(useTranslation('assessments').t('downloadFailed'));
  return (
    <Button variant="ghost" size="sm" loading={isPending} onClick={() => mutate(`${urlOf(version)}/export`)}>
      <Download />
      {children}
    </Button>
  );
}

function Readers({ version, list }: { version: Version; list: Acknowledgements }): ReactNode {
  const { t } = useTranslation(['policies', 'assessments']);
  const url = urlOf(version);
  const { people, canManage, sendsMail } = list;
  const [showsAll, setShowsAll] = useState(false);
  const [links, setLinks] = useState<string>();
  const showLinks = useAction<string[] | undefined>(async (ids) => {
    setLinks(writeLinks(await api.post(`${url}/links`, { ids })));
    await refresh();
  });
  const remind = useAction(async () => {
    const { reminded } = await api.post(`${url}/remind`);
    toast({ title: t('readers.reminded', { total: reminded }), description: t('readers.remindedHint') });
    await refresh();
  });
  const pending = people.filter(({ acknowledgedAt }) => !acknowledgedAt);
  const counted = t('assessments:approval.acknowledged', {
    done: people.length - pending.length,
    total: people.length,
  });
  return (
    <>
      <p className="text-xs text-muted-foreground">{people.length > 0 ? counted : t('readers.empty')}</p>
      {people.length > 0 && (
        <Progress label={counted} tone="success" value={100 - (100 * pending.length) / people.length} />
      )}
      <div className="flex flex-wrap gap-2 py-1">
        {canManage && <AskReadersDialog url={url} list={list} />}
        {canManage && sendsMail && pending.some(({ email }) => email) && (
          <Button variant="ghost" size="sm" loading={remind.isPending} onClick={() => remind.mutate()}>
            <BellRing />
            {t('readers.remind')}
          </Button>
        )}
        {canManage && pending.length > 0 && (
          <Button variant="ghost" size="sm" onClick={() => showLinks.mutate(undefined)}>
            <Link2 />
            {t('readers.showLinks')}
          </Button>
        )}
        {people.length > 0 && <ExportReaders version={version}>{t('readers.export')}</ExportReaders>}
      </div>
      {people.length > 0 && (
        <ul className="divide-y rounded-lg border">
          {people.slice(0, showsAll ? undefined : FIRST_SHOWN).map((reader) => (
            <ReaderItem
              key={reader.id}
              reader={reader}
              onShowLink={canManage ? () => showLinks.mutate([reader.id]) : undefined}
            />
          ))}
        </ul>
      )}
      {!showsAll && people.length > FIRST_SHOWN && (
        <Button variant="outline" size="sm" onClick={() => setShowsAll(true)}>
          {t('readers.showAll')}
        </Button>
      )}
      <Dialog
        open={Boolean(links)}
        onOpenChange={() => setLinks(undefined)}
        title={t('readers.links')}
        description={t('readers.linksHint', { days: READER_LINK_DAYS })}
        footer={<CopyButton text={links ?? ''} />}
      >
        <Textarea
          readOnly
          dir="ltr"
          rows={5}
          aria-label={t('readers.links')}
          className="font-mono text-xs"
          value={links ?? ''}
        />
      </Dialog>
    </>
  );
}

/** Who has and has not acknowledged the version in force. */
export function ReaderList({ version }: { version: Version }): ReactNode {
  const { t } = useTranslation('policies');
  const query = usePolled(urlOf(version), ({ people }) => people.some(({ mail }) => mail === 'waiting'));
  return (
    <section className="space-y-2">
      <h3 className="font-medium">{t('readers.title', { number: version.number })}</h3>
      <LiveState query={query}>{(list) => <Readers version={version} list={list} />}</LiveState>
    </section>
  );
}
