import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { UploadFields } from '../../../contract/library.js';
import { ApiError } from '../../lib/api.js';
import { useAction } from '../../lib/use-action.js';
import { isolate } from '../../shared/work/isolate.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { useSaveText } from './use-save-text.js';

interface SaveTemplateProps {
  title: string;
  text: string;
  disabled: boolean;
  onSaved(): unknown;
}

export function SaveTemplate({ title, text, disabled, onSaved }: SaveTemplateProps): ReactNode {
  const { t } = useTranslation('policies');
  const [isTaken, setTaken] = useState(false);
  const saveText = useSaveText(onSaved);
  const fileName = `${title.replaceAll('/', '-')}.md`;
  const save = useAction<UploadFields['sameName']>((sameName) =>
    saveText({ fileName, text, sameName }).catch((error: unknown) => {
      if (!(error instanceof ApiError) || error.reply.code !== 'name_taken') throw error;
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
