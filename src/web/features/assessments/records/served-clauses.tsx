import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Lead } from '../../../../contract/compliance/assessments.js';
import type { OperatingRecord } from '../../../../contract/compliance/records.js';
import { Directed } from '../../../ui/directed.js';
import { Checkbox } from '../../../ui/forms/checkbox.js';
import { Select } from '../../../ui/forms/select.js';
import { useAssessment, useAssessments } from '../queries.js';

export type Served = OperatingRecord['serves'][number];

interface ServedClausesProps {
  label: string;
  assessmentId: string;
  chosen: Served[];
  /** Shown unticked until they are chosen. */
  offered: Served[];
  onChange(chosen: Served[]): void;
}

export const servedBy = ({ framework, frameworkName, clause }: Omit<Lead, 'title'>): Served => ({
  key: `${framework}:${clause}`,
  label: `${frameworkName} ${clause}`,
});

/** Chooses clauses from any of the organisation's assessments. */
export function ServedClauses({ label, assessmentId, chosen, offered, onChange }: ServedClausesProps): ReactNode {
  const { t } = useTranslation(['statement', 'assessments']);
  const [fromId, setFromId] = useState(assessmentId);
  const assessments = useAssessments().data?.assessments ?? [];
  const from = useAssessment(fromId).data;
  const isChosen = (wanted: string) => chosen.some(({ key }) => key === wanted);
  const shown = [...new Map([...offered, ...chosen].map((served) => [served.key, served])).values()];
  const add = (clause: string) => {
    const served = from && servedBy({ framework: from.framework.id, frameworkName: from.framework.name, clause });
    if (served && !isChosen(served.key)) onChange([...chosen, served]);
  };
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="mb-1.5 text-sm font-medium">{label}</legend>
      <div className="flex flex-wrap gap-x-5 gap-y-2 empty:hidden">
        {shown.map((served) => (
          // biome-ignore lint/a11y/noLabelWithoutControl: the checkbox is a button inside it
          <label key={served.key} className="flex items-center gap-2">
            <Checkbox
              checked={isChosen(served.key)}
              onCheckedChange={(checked) =>
                onChange(checked ? [...chosen, served] : chosen.filter(({ key }) => key !== served.key))
              }
            />
            <Directed>{served.label}</Directed>
          </label>
        ))}
      </div>
      <div className="grid grid-cols-[minmax(0,2fr)_minmax(0,3fr)] gap-2">
        <Select
          aria-label={t('assessments:list.framework')}
          value={fromId}
          onValueChange={setFromId}
          options={assessments.map(({ id, framework }) => ({ value: id, label: framework.name }))}
        />
        <Select
          aria-label={t('records.addClause')}
          placeholder={t('records.addClause')}
          value={undefined}
          onValueChange={add}
          disabled={!from?.clauses.length}
          options={(from?.clauses ?? []).map(({ clause, title }) => ({ value: clause, label: `${clause} ${title}` }))}
        />
      </div>
    </fieldset>
  );
}
