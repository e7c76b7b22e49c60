import { useMutation } from '@tanstack/react-query';
import { Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { RegisterName } from '../../../../contract/registers/declaration.js';
import type { ImportReply } from '../../../../contract/registers/replies.js';
import { api } from '../../../lib/api.js';
import { describeError } from '../../../lib/describe-error.js';
import { toast } from '../../../lib/toast.js';
import { isolate } from '../../../shared/work/isolate.js';
import { refresh } from '../../../shared/work/queries.js';
import { Alert } from '../../../ui/alert.js';
import { Button } from '../../../ui/button.js';
import { Directed } from '../../../ui/directed.js';
import { ActionForm } from '../../../ui/forms/action-form.js';
import { Field } from '../../../ui/forms/field.js';
import { FileDrop } from '../../../ui/forms/file-drop.js';
import { Select } from '../../../ui/forms/select.js';
import { Dialog } from '../../../ui/overlays/dialog.js';
import { LoadingState } from '../../../ui/states.js';
import { useTerms } from '../use-terms.js';

interface Choice {
  file: File;
  sheet?: string;
  title?: string;
}

function send(name: RegisterName, choice: Choice, preview: boolean): Promise<ImportReply> {
  const form = new FormData();
  for (const [field, value] of Object.entries({ ...choice, preview: String(preview) }))
    if (value) form.set(field, value);
  return api.post(`/api/registers/${name}/import`, form);
}

function Preview({ reply, onChoose }: { reply: ImportReply; onChoose(choice: Partial<Choice>): void }): ReactNode {
  const { t } = useTranslation('registers');
  const { label } = useTerms();
  const { sheet, sheets, columns, warnings, warningCount, imported, known } = reply;
  return (
    <>
      {sheets.length > 1 && (
        <Field label={t('import.sheet')}>
          <Select
            value={sheet}
            onValueChange={(chosen) => onChoose({ sheet: chosen, title: undefined })}
            options={sheets.map((value) => ({ value, label: value }))}
          />
        </Field>
      )}
      <Field label={t('import.titleColumn')}>
        <Select
          value={columns.find(({ field }) => field === 'title')?.letter}
          onValueChange={(title) => onChoose({ sheet, title })}
          options={columns.map(({ letter, name }) => ({ value: letter, label: `${letter} ${name}` }))}
        />
      </Field>
      <dl className="grid grid-cols-2 gap-x-4 gap-y-1 rounded-lg bg-surface p-3">
        {columns.map(({ letter, name, field }) => (
          <div key={letter} className="contents">
            <dt className="truncate">
              <Directed>{name || letter}</Directed>
            </dt>
            <dd className={field && field !== 'reference' ? 'font-medium' : 'text-muted-foreground'}>
              {field && field !== 'reference' ? label(field) : t('import.kept')}
            </dd>
          </div>
        ))}
      </dl>
      {warningCount > 0 && (
        <Alert tone="warning" title={t('import.warnings', { total: warningCount })}>
          {warnings.slice(0, 10).map(({ row, column, problem }) => (
            <p key={`${row} ${column}`}>{t(`import.${problem}`, { row, column: isolate(column) })}</p>
          ))}
        </Alert>
      )}
      <p role="status">{t('import.summary', { imported, known })}</p>
    </>
  );
}

export function ImportDialog({ name }: { name: RegisterName }): ReactNode {
  const { t } = useTranslation('registers');
  const [open, setOpen] = useState(false);
  const preview = useMutation({ mutationFn: (choice: Choice) => send(name, choice, true) });
  const { variables: choice, data: reply } = preview;
  async function submit(): Promise<void> {
    const { imported } = await send(name, choice as Choice, false);
    await refresh();
    toast({ tone: 'success', title: t('import.added', { total: imported }) });
    setOpen(false);
    preview.reset();
  }
  const trigger = (
    <Button variant="outline">
      <Upload />
      {t('import.action')}
    </Button>
  );
  return (
    <Dialog
      title={t('import.action')}
      description={t('import.hint')}
      trigger={trigger}
      open={open}
      onOpenChange={setOpen}
    >
      <ActionForm submitLabel={t('import.action')} action={submit} disabled={!reply?.imported}>
        <Field label={t('import.file')}>
          <FileDrop
            title={choice?.file.name ?? t('import.choose')}
            hint="XLSX, CSV"
            filled={Boolean(choice)}
            onChoose={([file]) => file && preview.mutate({ file })}
          />
        </Field>
        {preview.isPending && <LoadingState />}
        {preview.error && <Alert tone="danger">{describeError(preview.error)}</Alert>}
        {reply && choice && <Preview reply={reply} onChoose={(more) => preview.mutate({ ...choice, ...more })} />}
      </ActionForm>
    </Dialog>
  );
}
