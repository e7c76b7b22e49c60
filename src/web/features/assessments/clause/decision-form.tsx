import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type AssessedClause,
  type Assessment,
  type Decision,
  LIBRARY_VERDICTS,
  type LibraryVerdict,
} from '../../../../contract/assessments.js';
import { MAX_NOTE_CHARACTERS } from '../../../../contract/tasks.js';
import { api } from '../../../lib/api.js';
import { ActionForm } from '../../../ui/action-form.js';
import { Field } from '../../../ui/field.js';
import { Select } from '../../../ui/select.js';
import { Textarea } from '../../../ui/textarea.js';
import { StatusBadge } from '../badges.js';
import { showAssessment } from '../queries.js';

interface DecisionFormProps {
  url: string;
  kind: Decision['kind'];
  clause: AssessedClause;
  onSaved(): void;
}

export function DecisionForm({ url, kind, clause, onSaved }: DecisionFormProps): ReactNode {
  const { t } = useTranslation(['assessments', 'review']);
  const { decision } = clause;
  const [override, setOverride] = useState<LibraryVerdict | undefined>(() =>
    LIBRARY_VERDICTS.find((each) => decision?.kind === 'override' && each === decision.status),
  );
  // Only a decision of the same kind lends its reason, until something else is typed.
  const [typed, setTyped] = useState<string>();
  const reason = typed ?? (decision?.kind === kind ? decision.reason : '');
  const [inclusion, setInclusion] = useState(decision?.inclusion ?? '');
  const verdict = { confirm: clause.verdict, override, not_applicable: undefined }[kind];
  const save = async () => {
    await showAssessment(await api.put<Assessment>(url, { clause: clause.clause, kind, verdict, reason, inclusion }));
    onSaved();
  };
  const isComplete = reason.trim() !== '' && (kind !== 'override' || override !== undefined);
  return (
    <ActionForm submitLabel={t('decision.save')} action={save} disabled={!isComplete}>
      {kind === 'confirm' && (
        <p className="flex flex-wrap items-center gap-2">
          {t('decision.confirming')} <StatusBadge status={clause.verdict} />
        </p>
      )}
      {kind === 'override' && (
        <Field label={t('decision.verdict')} className="max-w-64">
          <Select
            value={override}
            onValueChange={setOverride}
            placeholder={t('decision.chooseVerdict')}
            options={LIBRARY_VERDICTS.map((value) => ({ value, label: t(`review:verdicts.${value}`) }))}
          />
        </Field>
      )}
      <Field label={t('decision.reason')} hint={t(`decision.hints.${kind}`)}>
        <Textarea
          required
          maxLength={MAX_NOTE_CHARACTERS}
          value={reason}
          onChange={({ target }) => setTyped(target.value)}
        />
      </Field>
      {kind !== 'not_applicable' && (
        <Field label={t('decision.inclusion')} hint={t('decision.inclusionHint')}>
          <Textarea
            maxLength={MAX_NOTE_CHARACTERS}
            value={inclusion}
            onChange={({ target }) => setInclusion(target.value)}
          />
        </Field>
      )}
    </ActionForm>
  );
}
