import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Person } from '../../../../contract/library.js';
import { ActionForm } from '../../../ui/action-form.js';
import { Alert } from '../../../ui/alert.js';
import { Badge } from '../../../ui/badge.js';
import { Button } from '../../../ui/button.js';
import { isolate } from '../isolate.js';
import { useNameOf } from '../people.js';
import { isChangedMeanwhile, refresh } from '../queries.js';
import type { Edit } from './use-edit.js';

type AnyEdit = Pick<Edit<unknown, unknown>, 'isStarted' | 'isOutdated' | 'keep' | 'discard'>;

/** The record as a colleague has left it. */
export interface Theirs {
  by?: Person;
  values: [label: string, value: ReactNode][];
}

function ChangedMeanwhile({ edit, theirs: { by, values } }: { edit: AnyEdit; theirs: Theirs }): ReactNode {
  const { t } = useTranslation('assessments');
  const nameOf = useNameOf();
  return (
    <Alert tone="warning" title={by ? t('edit.changedBy', { name: isolate(nameOf(by)) }) : t('edit.changed')}>
      <dl className="my-2 grid grid-cols-[fit-content(40%)_1fr] gap-x-4 gap-y-1 text-foreground">
        {values.map(([label, value]) => (
          <div key={label} className="contents">
            <dt>{label}</dt>
            <dd className="font-medium wrap-anywhere whitespace-pre-line">
              <bdi>{value || t('notSet')}</bdi>
            </dd>
          </div>
        ))}
      </dl>
      <div className="flex flex-wrap gap-2 text-foreground">
        <Button variant="outline" size="sm" onClick={edit.discard}>
          {t('edit.discard')}
        </Button>
        <Button variant="outline" size="sm" onClick={edit.keep}>
          {t('edit.keepMine')}
        </Button>
      </div>
    </Alert>
  );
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
  const { t } = useTranslation('assessments');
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
      {isOutdated && theirs && <ChangedMeanwhile edit={edit} theirs={theirs} />}
    </ActionForm>
  );
}

/** Beside the button of a closed form. */
export function UnsavedBadge({ edit }: { edit: AnyEdit }): ReactNode {
  const { t } = useTranslation('assessments');
  return edit.isStarted && <Badge tone="warning">{t('edit.unsaved')}</Badge>;
}
