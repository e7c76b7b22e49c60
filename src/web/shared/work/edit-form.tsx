import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Person } from '../../../contract/documents/library.js';
import { isChangedMeanwhile } from '../../lib/api.js';
import { Badge } from '../../ui/badge.js';
import { Button } from '../../ui/button.js';
import { ActionForm } from '../../ui/forms/action-form.js';
import { ChangedMeanwhile } from '../../ui/forms/changed-meanwhile.js';
import { isolate } from './isolate.js';
import { useNameOf } from './people.js';
import { refresh } from './queries.js';
import type { Edit } from './use-edit.js';

type AnyEdit = Pick<Edit<unknown, unknown>, 'isStarted' | 'isOutdated' | 'keep' | 'discard'>;

/** The record as a colleague has left it. */
export interface Theirs {
  by?: Person;
  values: [label: string, value: ReactNode][];
}

interface EditFormProps {
  edit: AnyEdit;
  theirs?: Theirs;
  submitLabel: string;
  disabled?: boolean;
  save(): Promise<unknown>;
  onSaved?(): void;
  children: ReactNode;
}

/** A form over an `Edit`. It shows a colleague's change as soon as that is known, and does not save over it unasked. */
export function EditForm({ edit, theirs, submitLabel, disabled, save, onSaved, children }: EditFormProps): ReactNode {
  const { t } = useTranslation();
  const nameOf = useNameOf();
  // While saving, the newer version is the person's own.
  const [isSaving, setSaving] = useState(false);
  const isOutdated = edit.isOutdated && !isSaving;
  const submit = async () => {
    setSaving(true);
    try {
      await save();
      await refresh();
      edit.discard();
      onSaved?.();
    } catch (error) {
      if (!isChangedMeanwhile(error)) throw error;
      // An untouched form has no edit yet that could be found outdated.
      if (!edit.isStarted) edit.keep();
      await refresh();
    } finally {
      setSaving(false);
    }
  };
  const discard = edit.isStarted && !isOutdated && (
    <Button variant="ghost" onClick={edit.discard}>
      {t('edit.discard')}
    </Button>
  );
  return (
    <ActionForm submitLabel={submitLabel} action={submit} disabled={disabled || isOutdated} besideSubmit={discard}>
      {children}
      {isOutdated && theirs && (
        <ChangedMeanwhile
          by={theirs.by && isolate(nameOf(theirs.by))}
          values={theirs.values}
          onDiscard={edit.discard}
          onKeep={edit.keep}
        />
      )}
    </ActionForm>
  );
}

/** Beside the button of a closed form. */
export function UnsavedBadge({ edit }: { edit: AnyEdit }): ReactNode {
  const { t } = useTranslation();
  return edit.isStarted && <Badge tone="warning">{t('edit.unsaved')}</Badge>;
}
