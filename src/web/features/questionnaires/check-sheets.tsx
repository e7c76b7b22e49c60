import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { FormSheet, Questionnaire, SheetChoice } from '../../../contract/documents/questionnaires.js';
import { NO_COLUMN } from '../../../contract/documents/tables.js';
import { api } from '../../lib/api.js';
import { useAction } from '../../lib/use-action.js';
import { Button } from '../../ui/button.js';
import { Card } from '../../ui/card.js';
import { Directed } from '../../ui/directed.js';
import { Checkbox } from '../../ui/forms/checkbox.js';
import { Field } from '../../ui/forms/field.js';
import { Select } from '../../ui/forms/select.js';
import { Table } from '../../ui/table.js';
import { pathOf, refresh } from './queries.js';

const PREVIEWED = 10;
const ROLES = ['question', 'answer', 'text'] as const;

function SheetFields({
  sheet,
  name,
  onChoose,
}: {
  sheet: FormSheet;
  name: string;
  onChoose(choice: SheetChoice): void;
}): ReactNode {
  const { t } = useTranslation('questionnaires');
  const columns = sheet.columns.map(({ letter, name: title }) => ({
    value: letter,
    label: title ? `${letter} · ${title}` : letter,
  }));
  return (
    <Card className="space-y-3">
      <Field inline label={t('check.sheet', { name, total: sheet.rowCount })}>
        <Checkbox
          checked={sheet.included}
          onCheckedChange={(included) => onChoose({ ...sheet, included: included === true })}
        />
      </Field>
      {(sheet.included || sheet.rowCount === 0) && (
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-3">
          {ROLES.slice(0, sheet.included ? undefined : 1).map((role) => (
            <Field key={role} label={t(`check.columns.${role}`)}>
              <Select
                value={sheet[role]}
                options={[{ value: NO_COLUMN, label: t('check.none'), disabled: role !== 'text' }, ...columns]}
                // Other questions have other answer cells, which are found afresh.
                onValueChange={(column) =>
                  onChoose({ ...(role === 'question' ? { name: sheet.name } : sheet), included: true, [role]: column })
                }
              />
            </Field>
          ))}
        </div>
      )}
    </Card>
  );
}

/** What was found in a new form, for a person to correct before it is answered. */
export function CheckSheets({ form: { id, name, sheets, rows } }: { form: Questionnaire }): ReactNode {
  const { t } = useTranslation('questionnaires');
  const [showsAll, setShowsAll] = useState(false);
  const choose = useAction((choice: SheetChoice) =>
    api
      .put(`${pathOf(id)}/sheets`, { sheets: sheets.map((sheet) => (sheet.name === choice.name ? choice : sheet)) })
      .then(refresh),
  );
  const start = useAction(() => api.post(`${pathOf(id)}/start`).then(refresh));
  return (
    <>
      <p className="text-sm text-muted-foreground">{t('check.hint')}</p>
      {sheets.map((sheet) => (
        <SheetFields key={sheet.name} sheet={sheet} name={sheet.name || name} onChoose={choose.mutate} />
      ))}
      <Button loading={start.isPending} disabled={rows.length === 0 || choose.isPending} onClick={() => start.mutate()}>
        {t('check.start')}
      </Button>
      {rows.length > 0 && (
        <Table label={t('check.found')}>
          <thead>
            <tr>
              <th>{t('question')}</th>
              <th>{t('check.cell')}</th>
              <th>{t('check.values')}</th>
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, showsAll ? undefined : PREVIEWED).map((row) => (
              <tr key={row.key}>
                <td className="min-w-64">
                  <Directed>{`${row.id} · ${row.question}`}</Directed>
                </td>
                <td className="whitespace-nowrap">
                  <Directed>{`${row.sheet} ${row.cell}`}</Directed>
                </td>
                <td>
                  <Directed>
                    {row.existing
                      ? t('kept', { value: row.existing.value })
                      : (row.options?.join(' · ') ?? t('check.anyText'))}
                  </Directed>
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      {!showsAll && rows.length > PREVIEWED && (
        <Button variant="outline" onClick={() => setShowsAll(true)}>
          {t('more')}
        </Button>
      )}
    </>
  );
}
