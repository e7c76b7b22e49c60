import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Assessment } from '../../../contract/compliance/assessments.js';
import { api } from '../../lib/api.js';
import { useFormat } from '../../lib/use-format.js';
import { EditForm } from '../../shared/work/edit-form.js';
import { useEdit } from '../../shared/work/use-edit.js';
import { Alert } from '../../ui/alert.js';
import { Button } from '../../ui/button.js';
import { Checkbox } from '../../ui/forms/checkbox.js';
import { Field } from '../../ui/forms/field.js';
import { Dialog } from '../../ui/overlays/dialog.js';
import { assessmentUrl } from './queries.js';

/** Asks which of a framework's optional categories are in scope, and then shows the answer. */
export function ScopeCard({ assessment: { id, categories, canEdit } }: { assessment: Assessment }): ReactNode {
  const { t } = useTranslation(['statement', 'assessments']);
  const format = useFormat();
  const [open, setOpen] = useState(false);
  const edit = useEdit<{ ticked: string[] }>(`scope.${id}`, null);
  if (!categories) return null;
  const { options, chosen } = categories;
  const { ticked = chosen ?? [] } = edit.changes;
  const inScope = [t('scope.security'), ...options.filter((it) => chosen?.includes(it.id)).map(({ title }) => title)];
  const choose = canEdit && (
    <Dialog
      title={t('scope.question')}
      description={t('scope.hint')}
      open={open}
      onOpenChange={setOpen}
      trigger={
        <Button variant="outline" size="sm">
          {t('scope.choose')}
        </Button>
      }
    >
      <EditForm
        edit={edit}
        submitLabel={t('assessments:save')}
        save={() => api.put(`${assessmentUrl(id)}/scope`, { categories: ticked })}
        onSaved={() => setOpen(false)}
      >
        <Field inline label={t('scope.security')}>
          <Checkbox checked disabled />
        </Field>
        {options.map((option) => (
          <Field inline key={option.id} label={option.title}>
            <Checkbox
              checked={ticked.includes(option.id)}
              onCheckedChange={(checked) =>
                edit.change({ ticked: checked ? [...ticked, option.id] : ticked.filter((it) => it !== option.id) })
              }
            />
          </Field>
        ))}
      </EditForm>
    </Dialog>
  );
  return (
    <Alert tone={chosen ? 'neutral' : 'warning'} title={!chosen && t('scope.question')} action={choose}>
      {chosen ? t('scope.chosen', { names: format.list(inScope) }) : t('scope.unchosen')}
    </Alert>
  );
}
