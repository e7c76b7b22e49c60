import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { COLUMN_ROLES, NO_COLUMN, type TableChoice, type TableLayout } from '../../../contract/documents/tables.js';
import { useFormat } from '../../lib/use-format.js';
import { Field } from '../../ui/forms/field.js';
import { Select } from '../../ui/forms/select.js';

interface Props {
  layout: TableLayout;
  choice: TableChoice;
  onChoose(choice: TableChoice): void;
}

/** No sheet's name can hold an asterisk. */
const FOUND_SHEETS = '*';
const HEADER_ROWS = 40;

/** Shows how a spreadsheet was read, and lets a person say otherwise. */
export function TableLayoutFields({ layout, choice, onChoose }: Props): ReactNode {
  const { t } = useTranslation('admin');
  const format = useFormat();
  const namesOf = (isRead: boolean): string[] =>
    layout.sheets.filter((sheet) => sheet.isRead === isRead).map(({ name }) => name);
  const sheets = layout.sheets.map(({ name }) => ({ value: name, label: name }));
  const rows = Array.from({ length: Math.max(HEADER_ROWS, layout.headerRow) + 1 }, (_, row) => ({
    value: String(row),
    label: row === 0 ? t('table.none') : format.number(row),
  }));
  const columns = [
    { value: NO_COLUMN, label: t('table.none') },
    ...layout.columns.map(({ letter, name }) => ({ value: letter, label: `${letter} · ${name}` })),
  ];
  return (
    <div className="space-y-2">
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3">
        {sheets.length > 1 && (
          <Field label={t('table.sheet')}>
            <Select
              value={choice.sheet ?? FOUND_SHEETS}
              options={[{ value: FOUND_SHEETS, label: t('table.automatic') }, ...sheets]}
              onValueChange={(sheet) => onChoose(sheet === FOUND_SHEETS ? {} : { sheet })}
            />
          </Field>
        )}
        <Field label={t('table.headerRow')}>
          <Select
            value={String(choice.headerRow ?? layout.headerRow)}
            options={rows}
            onValueChange={(row) => onChoose({ ...choice, headerRow: Number(row) })}
          />
        </Field>
        {COLUMN_ROLES.map((role) => (
          <Field key={role} label={t(`table.roles.${role}`)}>
            <Select
              value={choice[role] ?? layout.chosen[role] ?? NO_COLUMN}
              options={columns}
              onValueChange={(column) => onChoose({ ...choice, [role]: column })}
            />
          </Field>
        ))}
      </div>
      {namesOf(true).length > 0 && namesOf(false).length > 0 && (
        <p className="text-xs text-muted-foreground">
          {t('table.sheetsRead', { read: format.list(namesOf(true)), others: format.list(namesOf(false)) })}
        </p>
      )}
    </div>
  );
}
