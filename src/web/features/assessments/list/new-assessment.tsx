import { useNavigate } from '@tanstack/react-router';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Assessments } from '../../../../contract/compliance/assessments.js';
import { api } from '../../../lib/api.js';
import { assessmentPath } from '../../../shared/work/clause-link.js';
import { Button } from '../../../ui/button.js';
import { Directed } from '../../../ui/directed.js';
import { ActionForm } from '../../../ui/forms/action-form.js';
import { Field } from '../../../ui/forms/field.js';
import { Select } from '../../../ui/forms/select.js';
import { Dialog } from '../../../ui/overlays/dialog.js';
import { showAssessment } from '../queries.js';

export function NewAssessment({ frameworks }: Pick<Assessments, 'frameworks'>): ReactNode {
  const { t } = useTranslation('assessments');
  const navigate = useNavigate();
  const [framework, setFramework] = useState<string>();
  const start = async () => {
    if (!framework) return;
    const assessment = await api.post('/api/assessments', { framework });
    await showAssessment(assessment);
    await navigate({ to: assessmentPath(assessment.id) });
  };
  const trigger = (
    <Button>
      <Plus />
      {t('list.add')}
    </Button>
  );
  return (
    <Dialog title={t('list.add')} description={t('list.addHint')} trigger={trigger}>
      <ActionForm submitLabel={t('list.start')} action={start} disabled={!framework}>
        <Field
          label={t('list.framework')}
          hint={<Directed>{frameworks.find(({ id }) => id === framework)?.title}</Directed>}
        >
          <Select
            value={framework}
            onValueChange={setFramework}
            placeholder={t('list.chooseFramework')}
            options={frameworks.map(({ id, name }) => ({ value: id, label: <Directed>{name}</Directed> }))}
          />
        </Field>
      </ActionForm>
    </Dialog>
  );
}
