import { Link } from '@tanstack/react-router';
import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type DocumentDetails,
  editableVersion,
  type LibraryDocument,
  type Person,
} from '../../../../contract/documents/library.js';
import { api } from '../../../lib/api.js';
import { toast } from '../../../lib/toast.js';
import { useFormat } from '../../../lib/use-format.js';
import { DAY_LIMITS } from '../../../shared/work/days.js';
import { EditForm, type Theirs } from '../../../shared/work/edit-form.js';
import { OwnerField, useNameOf } from '../../../shared/work/people.js';
import { refresh } from '../../../shared/work/queries.js';
import { useEdit } from '../../../shared/work/use-edit.js';
import { Button } from '../../../ui/button.js';
import { Directed } from '../../../ui/directed.js';
import { Field } from '../../../ui/forms/field.js';
import { FileDrop } from '../../../ui/forms/file-drop.js';
import { Input } from '../../../ui/forms/input.js';
import { Confirm } from '../../../ui/overlays/confirm.js';
import { Sheet } from '../../../ui/overlays/sheet.js';
import { ReaderList } from './readers/reader-list.js';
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
  const { id, name, owner, reviewDate, revision, changedBy, canDelete, canTransfer } = document;
  const format = useFormat();
  const nameOf = useNameOf();
  const edit = useEdit<DocumentDetails, number>(`document.${id}`, revision);
  const uploads = useUploads().filter(({ destination }) => destination.documentId === id);
  const url = `/api/library/documents/${id}` as const;

  const save = () => api.patch(url, { ...edit.changes, revision: edit.seen });
  const theirs: Theirs = {
    by: changedBy,
    values: [
      [t('owner'), nameOf(owner)],
      [t('reviewDate'), reviewDate && format.day(reviewDate)],
    ],
  };
  const inForce = document.versions.find(({ approval }) => approval);
  const editButton = editableVersion(document) && (
    <Button asChild variant="outline">
      <Link to={`/portal/library/${id}/edit`}>
        <Pencil />
        {t('library.edit')}
      </Link>
    </Button>
  );
  const deleteButton = canDelete && (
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
      title={<Directed className="wrap-anywhere">{name}</Directed>}
      footer={
        (editButton || deleteButton) && (
          <>
            {editButton}
            {deleteButton}
          </>
        )
      }
      className="max-sm:w-full"
      bodyClassName="space-y-6"
    >
      <EditForm
        edit={edit}
        theirs={theirs}
        submitLabel={t('save')}
        save={save}
        onSaved={() => toast({ tone: 'success', title: t('saved') })}
      >
        <div className="grid gap-4 sm:grid-cols-2">
          <OwnerField
            people={people}
            current={owner}
            chosenId={edit.changes.ownerId}
            onChoose={(ownerId) => edit.change({ ownerId })}
            lockedHint={canTransfer ? undefined : t('library.ownerLocked')}
          />
          <Field label={t('reviewDate')}>
            <Input
              type="date"
              {...DAY_LIMITS}
              value={{ reviewDate, ...edit.changes }.reviewDate ?? ''}
              onChange={({ target }) => edit.change({ reviewDate: target.value || null })}
            />
          </Field>
        </div>
      </EditForm>
      <Field label={t('library.newVersion')} hint={t('library.newVersionHint')}>
        <FileDrop
          title={t('dropOne')}
          hint={useFormatsHint()}
          onChoose={(files) => uploadFiles(files, { documentId: id })}
        />
      </Field>
      <UploadOutcomes uploads={uploads} />
      <VersionList document={document} />
      {inForce && <ReaderList key={inForce.id} version={inForce} />}
    </Sheet>
  );
}
