import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type AssessedClause,
  type Decision,
  type DecisionRequest,
  LIBRARY_VERDICTS,
  type LibraryVerdict,
} from '../../../../contract/compliance/assessments.js';
import { MAX_NOTE_CHARACTERS } from '../../../../contract/work/tasks.js';
import { api } from '../../../lib/api.js';
import { EditForm, type Theirs } from '../../../shared/work/edit-form.js';
import type { Edit } from '../../../shared/work/use-edit.js';
import { Field } from '../../../ui/forms/field.js';
import { Select } from '../../../ui/forms/select.js';
import { Textarea } from '../../../ui/forms/textarea.js';
import { StatusBadge } from '../badges.js';

export interface DecisionFields {
  kind: Decision['kind'];
  override: LibraryVerdict;
  reason: string;
  inclusion: string;
}

interface DecisionFormProps {
  edit: Edit<DecisionFields, string | null>;
  url: `/api/assessments/${string}/decision`;
  kind: Decision['kind'];
  clause: AssessedClause;
  onSaved(): void;
}

export function DecisionForm({ edit, url, kind, clause, onSaved }: DecisionFormProps): ReactNode {
  const { t } = useTranslation(['assessments', 'review']);
  const { decision } = clause;
  const {
    override = LIBRARY_VERDICTS.find((each) => decision?.kind === 'override' && each === decision.status),
    // Only a decision of the same kind lends its reason, until something else is typed.
    reason = decision?.kind === kind ? decision.reason : '',
    inclusion = decision?.inclusion ?? '',
  } = edit.changes;
  const change = (fields: Partial<DecisionFields>) => edit.change({ ...fields, kind });
  const verdict = { confirm: clause.verdict, override, not_applicable: undefined }[kind];
  const save = () =>
    api.put(url, { clause: clause.clause, kind, verdict, reason, inclusion, replaces: edit.seen } as DecisionRequest);
  const theirs: Theirs = {
    by: decision?.by,
    values: decision
      ? [
          [t('decision.person'), <StatusBadge key="status" status={decision.status} />],
          [t('decision.reason'), decision.reason],
        ]
      : [[t('decision.person'), t('decision.none')]],
  };
  const isComplete = reason.trim() !== '' && (kind !== 'override' || override !== undefined);
  return (
    <EditForm
      edit={edit}
      theirs={theirs}
      submitLabel={t('decision.save')}
      save={save}
      onSaved={onSaved}
      disabled={!isComplete}
    >
      {kind === 'confirm' && (
        <p className="flex flex-wrap items-center gap-2">
          {t('decision.confirming')} <StatusBadge status={clause.verdict ?? 'unconfirmed'} />
        </p>
      )}
      {kind === 'override' && (
        <Field label={t('decision.verdict')} className="max-w-64">
          <Select
            value={override}
            onValueChange={(chosen) => change({ override: chosen })}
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
          onChange={({ target }) => change({ reason: target.value })}
        />
      </Field>
      {kind !== 'not_applicable' && (
        <Field label={t('decision.inclusion')} hint={t('decision.inclusionHint')}>
          <Textarea
            maxLength={MAX_NOTE_CHARACTERS}
            value={inclusion}
            onChange={({ target }) => change({ inclusion: target.value })}
          />
        </Field>
      )}
    </EditForm>
  );
}
