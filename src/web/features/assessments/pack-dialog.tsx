import { FolderArchive } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Assessment, PACK_PARTS, type PackPart } from '../../../contract/compliance/assessments.js';
import { api } from '../../lib/api.js';
import { download } from '../../lib/download.js';
import { useDownload } from '../../shared/use-download.js';
import { EditForm } from '../../shared/work/edit-form.js';
import { useEdit } from '../../shared/work/use-edit.js';
import { Button } from '../../ui/button.js';
import { Checkbox } from '../../ui/forms/checkbox.js';
import { Field } from '../../ui/forms/field.js';
import { Dialog } from '../../ui/overlays/dialog.js';
import { assessmentUrl } from './queries.js';

/** The organisation chooses what goes in; an auditor downloads what it chose. */
export function PackDialog({ assessment }: { assessment: Assessment }): ReactNode {
  const { t } = useTranslation(['statement', 'assessments']);
  const { id, assessedAt, canEdit, packParts } = assessment;
  const url = `${assessmentUrl(id)}/pack` as const;
  const [open, setOpen] = useState(false);
  const pack = useDownload(t('assessments:downloadFailed'));
  const edit = useEdit<{ parts: PackPart[] }>(`pack.${id}`, null);
  const { parts = packParts } = edit.changes;
  const button = (
    <Button loading={pack.isPending} disabled={!assessedAt} onClick={() => canEdit || pack.mutate(url)}>
      {!pack.isPending && <FolderArchive />}
      {t('assessments:pack.download')}
    </Button>
  );
  if (!canEdit) return button;
  const save = async () => {
    if (edit.isStarted) await api.put(url, { parts });
    await download(`${url}?include=${parts.join()}`);
  };
  return (
    <Dialog
      title={t('assessments:pack.download')}
      description={t('pack.hint')}
      trigger={button}
      open={open}
      onOpenChange={setOpen}
    >
      <EditForm edit={edit} submitLabel={t('pack.download')} save={save} onSaved={() => setOpen(false)}>
        {PACK_PARTS.map((part) => (
          <Field
            inline
            key={part}
            label={t(`pack.parts.${part}`)}
            hint={(part === 'minutes' || part === 'gaps' || part === 'unconfirmed') && t(`pack.hints.${part}`)}
            className={part === 'gaps' ? 'border-t pt-4' : undefined}
          >
            <Checkbox
              checked={parts.includes(part)}
              onCheckedChange={(checked) =>
                edit.change({ parts: checked ? [...parts, part] : parts.filter((it) => it !== part) })
              }
            />
          </Field>
        ))}
      </EditForm>
    </Dialog>
  );
}
