import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { DocumentKind } from '../../../contract/documents/document-kinds.js';
import type { StoredReview } from '../../../contract/documents/reviews.js';
import { Field } from '../../ui/forms/field.js';
import { FileDrop } from '../../ui/forms/file-drop.js';
import { Select } from '../../ui/forms/select.js';
import { Dialog } from '../../ui/overlays/dialog.js';
import type { ReviewOrder } from './review-form.js';
import { reviewedFiles } from './reviewed-files.js';

interface KindPickerProps {
  review: Pick<StoredReview, 'id' | 'documentName' | 'standardName' | 'analysis'>;
  onReview(order: ReviewOrder): void;
}

export function KindPicker({
  review: { id, documentName, standardName, analysis },
  onReview,
}: KindPickerProps): ReactNode {
  const { t } = useTranslation('review');
  const [waiting, setWaiting] = useState<DocumentKind>();
  const { id: kind, label, chosenBy, options } = analysis.documentKind;
  if (options.length < 2) return null;

  const repeat = (chosen: DocumentKind | undefined, file: File | undefined) => {
    setWaiting(file ? undefined : chosen);
    if (file)
      onReview({ file, kind: chosen, correctionOf: id, standard: standardName, reviewObjective: analysis.objective });
  };
  return (
    <>
      <Field label={t('kind.label')} hint={t(`kind.${chosenBy}`)} className="sm:max-w-md">
        <Select
          value={kind ?? undefined}
          placeholder={label}
          options={options.map((option) => ({ value: option.id, label: option.label }))}
          onValueChange={(chosen) => repeat(chosen, reviewedFiles.get(id))}
        />
      </Field>
      <Dialog
        title={t('kind.again')}
        description={t('kind.notKept')}
        open={Boolean(waiting)}
        onOpenChange={() => setWaiting(undefined)}
      >
        <Field label={t('card.upload')}>
          <FileDrop title={t('card.drop')} hint={documentName} onChoose={([file]) => repeat(waiting, file)} />
        </Field>
      </Dialog>
    </>
  );
}
