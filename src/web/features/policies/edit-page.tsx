import { skipToken, useQuery } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import { FileX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { editableVersion, type LibraryDocument, type Version } from '../../../contract/documents/library.js';
import { api, request } from '../../lib/api.js';
import { useAction } from '../../lib/use-action.js';
import { PortalPage } from '../../shared/portal/portal-page.js';
import { isolate } from '../../shared/work/isolate.js';
import { useNameOf } from '../../shared/work/people.js';
import { refresh, usePolled } from '../../shared/work/queries.js';
import { useEdit } from '../../shared/work/use-edit.js';
import { Alert } from '../../ui/alert.js';
import { Button } from '../../ui/button.js';
import { Confirm } from '../../ui/overlays/confirm.js';
import { EmptyState, QueryState } from '../../ui/states.js';
import { isSavable, TextEditor, WordButton } from './text-editor.js';
import { useSaveText } from './use-save-text.js';

const LIBRARY_URL = '/api/library/documents';

/** Null for a file in another encoding, which saving would garble. */
async function readText({ id }: Version): Promise<string | null> {
  const bytes = await (await request('GET', `/api/library/versions/${id}/file`)).arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

function Editor({
  document,
  version,
  saved,
}: {
  document: LibraryDocument;
  version: Version;
  saved: string;
}): ReactNode {
  const { t } = useTranslation(['policies', 'common']);
  const nameOf = useNameOf();
  const edit = useEdit<{ text: string }, string>(`text.${document.id}`, version.id);
  const text = edit.changes.text ?? saved;
  const saveText = useSaveText(edit.discard);
  const save = useAction(async () => {
    // A colleague may have saved since the last poll; the page then says so in place of saving over them.
    const now = (await api.get(LIBRARY_URL)).documents.find(({ id }) => id === document.id);
    if (now && editableVersion(now)?.id !== edit.seen) await refresh();
    else await saveText({ fileName: version.fileName, text, documentId: document.id });
  });
  const keepMine = (
    <Button variant="outline" size="sm" onClick={edit.keep}>
      {t('common:edit.keepMine')}
    </Button>
  );
  return (
    <div className="space-y-3">
      {edit.isOutdated && (
        <Alert tone="warning" action={keepMine}>
          {t('edit.outdated', { name: isolate(nameOf(version.uploadedBy)), number: version.number })}
        </Alert>
      )}
      <TextEditor text={text} opensOn="edit" onChange={(next) => edit.change({ text: next })} />
      <div className="flex flex-wrap gap-2">
        <Button
          disabled={text === saved || !isSavable(text) || edit.isOutdated}
          loading={save.isPending}
          onClick={() => save.mutate()}
        >
          {t('save.new_version')}
        </Button>
        <WordButton name={version.fileName.replace(/\.\w+$/, '')} text={text} disabled={!isSavable(text)} />
        {edit.isStarted && (
          <Confirm
            title={t('form.discardTitle')}
            confirmLabel={t('common:edit.discard')}
            onConfirm={edit.discard}
            trigger={<Button variant="ghost">{t('common:edit.discard')}</Button>}
          />
        )}
      </div>
    </div>
  );
}

export function EditPage(): ReactNode {
  const { t } = useTranslation('policies');
  const { id = '' }: { id?: string } = useParams({ strict: false });
  const library = usePolled(LIBRARY_URL);
  const document = library.data?.documents.find((each) => each.id === id);
  const version = document && editableVersion(document);
  const text = useQuery({ queryKey: ['text', version?.id], queryFn: version ? () => readText(version) : skipToken });
  const refusal = <EmptyState icon={FileX} title={t('edit.cannot')} description={t('edit.cannotHint')} />;
  return (
    <PortalPage title={document?.name ?? t('edit.title')} description={t('edit.description')}>
      <QueryState query={library}>
        {() =>
          document && version ? (
            <QueryState query={text}>
              {(saved) => (saved === null ? refusal : <Editor document={document} version={version} saved={saved} />)}
            </QueryState>
          ) : (
            refusal
          )
        }
      </QueryState>
    </PortalPage>
  );
}
