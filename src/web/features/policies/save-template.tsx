import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { UploadFields } from '../../../contract/documents/library.js';
import { FailedCallError } from '../../lib/api.js';
import { useAction } from '../../lib/use-action.js';
import { dayFromNow } from '../../shared/work/days.js';
import { isolate } from '../../shared/work/isolate.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/overlays/dialog.js';
import { useSaveText } from './use-save-text.js';

interface SaveTemplateProps {
  title: string;
  text: string;
  /** As the document states it, such as "12 months". */
  reviewInterval?: string;
  disabled: boolean;
  onSaved(): unknown;
}

export function SaveTemplate({ title, text, reviewInterval = '', disabled, onSaved }: SaveTemplateProps): ReactNode {
  const { t } = useTranslation('policies');
  const [isTaken, setTaken] = useState(false);
  const saveText = useSaveText(onSaved);
  const fileName = `${title.replaceAll('/', '-')}.md`;
  const months = Number(/^(\d+) months$/.exec(reviewInterval)?.[1]);
  const reviewDate = months ? dayFromNow(Math.floor((months * 365) / 12)) : undefined;
  const save = useAction<UploadFields['sameName']>((sameName) =>
    saveText({ fileName, text, sameName, reviewDate }).catch((error: unknown) => {
      if (!(error instanceof FailedCallError) || error.reply.code !== 'name_taken') throw error;
      setTaken(true);
    }),
  );
  const choices = (['keep_both', 'new_version'] as const).map((choice) => (
    <Button
      key={choice}
      variant={choice === 'keep_both' ? 'outline' : 'primary'}
      disabled={save.isPending}
      onClick={() => save.mutate(choice)}
    >
      {t(`save.${choice}`)}
    </Button>
  ));
  return (
    <>
      <Button disabled={disabled} loading={save.isPending} onClick={() => save.mutate(undefined)}>
        {t('save.toLibrary')}
      </Button>
      <Dialog
        open={isTaken}
        onOpenChange={setTaken}
        title={t('save.taken')}
        description={t('save.takenHint', { name: isolate(fileName) })}
        footer={choices}
      />
    </>
  );
}
