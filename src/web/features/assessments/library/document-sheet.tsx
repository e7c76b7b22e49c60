import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { DocumentDetails, LibraryDocument, Person } from '../../../../contract/library.js';
import { api } from '../../../lib/api.js';
import { toast } from '../../../lib/toast.js';
import { ActionForm, type FormValues } from '../../../ui/action-form.js';
import { Button } from '../../../ui/button.js';
import { Confirm } from '../../../ui/confirm.js';
import { Field } from '../../../ui/field.js';
import { FileDrop } from '../../../ui/file-drop.js';
import { Input } from '../../../ui/input.js';
import { Sheet } from '../../../ui/sheet.js';
import { DAY_LIMITS } from '../days.js';
import { OwnerField } from '../people.js';
import { refresh } from '../queries.js';
import { useFormatsHint } from './upload-card.js';
import { uploadFiles, useUploads } from './upload-files.js';
import { UploadOutcomes } from './upload-outcomes.js';
import { VersionList } from './version-list.js';

interface DocumentSheetProps {
  document: LibraryDocument;
  people: Person[];
  onClose(): void;
}

export function DocumentSheet({ document, people, onClose }: DocumentSheetProps): ReactNode {
  const { t } = useTranslation(['assessments', 'common']);
  const { id, name, owner, reviewDate, canDelete } = document;
  const [ownerId, setOwnerId] = useState<string>();
  const uploads = useUploads().filter(({ destination }) => destination.documentId === id);
  const url = `/api/library/documents/${id}`;

  const save = async (values: FormValues) => {
    await api.patch<LibraryDocument, DocumentDetails>(url, { ownerId, reviewDate: values.reviewDate || null });
    await refresh();
    toast({ tone: 'success', title: t('saved') });
  };
  const footer = canDelete && (
    <Confirm
      title={t('library.deleteTitle')}
      description={t('library.deleteWarning', { name })}
      confirmLabel={t('common:delete')}
      onConfirm={() => api.delete(url).then(refresh)}
      trigger={
        <Button variant="outline" className="text-danger">
          <Trash2 />
          {t('library.delete')}
        </Button>
      }
    />
  );

  return (
    <Sheet
      open
      onOpenChange={onClose}
      title={<bdi className="wrap-anywhere">{name}</bdi>}
      footer={footer}
      className="max-sm:w-full"
      bodyClassName="space-y-6"
    >
      <ActionForm submitLabel={t('save')} action={save}>
        <div className="grid gap-4 sm:grid-cols-2">
          <OwnerField people={people} current={owner} chosenId={ownerId} onChoose={setOwnerId} />
          <Field label={t('reviewDate')}>
            <Input name="reviewDate" type="date" {...DAY_LIMITS} defaultValue={reviewDate ?? ''} />
          </Field>
        </div>
      </ActionForm>
      <Field label={t('library.newVersion')} hint={t('library.newVersionHint')}>
        <FileDrop
          title={t('dropOne')}
          hint={useFormatsHint()}
          onChoose={(files) => uploadFiles(files, { documentId: id })}
        />
      </Field>
      <UploadOutcomes uploads={uploads} />
      <VersionList document={document} />
    </Sheet>
  );
}
