import { useMutation, useQuery } from '@tanstack/react-query';
import { type FormEvent, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { TableChoice } from '../../../contract/documents/tables.js';
import { MAX_PORTAL_FILE_BYTES } from '../../../contract/limits.js';
import { api } from '../../lib/api.js';
import { describeError } from '../../lib/describe-error.js';
import { queryClient } from '../../lib/query-client.js';
import { useFormat } from '../../lib/use-format.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import { Alert } from '../../ui/alert.js';
import { Button } from '../../ui/button.js';
import { Card, CardHeader } from '../../ui/card.js';
import { Field } from '../../ui/forms/field.js';
import { FileDrop } from '../../ui/forms/file-drop.js';
import { Input } from '../../ui/forms/input.js';
import { ImportPreview } from './import-preview.js';

export function ImportForm(): ReactNode {
  const { t } = useTranslation('admin');
  const format = useFormat();
  const [file, setFile] = useState<File>();
  const [name, setName] = useKeptState('source.name', '');
  const tooLarge = file && file.size > MAX_PORTAL_FILE_BYTES;
  const hint = t('sources.formats', { size: format.bytes(MAX_PORTAL_FILE_BYTES) });

  const [choice, setChoice] = useState<TableChoice>({});
  const formOf = (chosen: File): FormData => {
    const form = new FormData();
    for (const [key, value] of Object.entries(choice)) if (value !== undefined) form.set(key, String(value));
    if (name.trim()) form.set('name', name.trim());
    form.set('waitSeconds', '0');
    form.set('file', chosen);
    return form;
  };
  const preview = useQuery({
    queryKey: ['source-preview', file?.name, file?.size, file?.lastModified, choice],
    queryFn: () => api.post('/api/sources/preview', formOf(file as File)),
    enabled: Boolean(file) && !tooLarge,
    placeholderData: (earlier, query) => (query?.queryKey[1] === file?.name ? earlier : undefined),
    staleTime: Infinity,
    gcTime: 0,
  });
  const choose = (chosen?: File): void => {
    setFile(chosen);
    setChoice({});
    importing.reset();
  };

  const importing = useMutation({
    mutationFn: (form: FormData) => api.post('/api/sources', form),
    onSuccess: () => {
      setFile(undefined);
      setName('');
      return queryClient.invalidateQueries({ queryKey: ['standards'] });
    },
  });
  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (file) importing.mutate(formOf(file));
  };

  return (
    <Card>
      <CardHeader title={t('sources.import')} description={t('sources.columns')} />
      <form onSubmit={submit} className="space-y-4">
        <Field label={t('sources.file')} error={tooLarge && hint}>
          <FileDrop
            filled={Boolean(file)}
            title={file?.name ?? t('sources.drop')}
            hint={hint}
            onChoose={([first]) => choose(first)}
          />
        </Field>
        {preview.isLoading && (
          <p role="status" className="text-sm text-muted-foreground">
            {t('sources.reading')}
          </p>
        )}
        {preview.error && <Alert tone="danger">{describeError(preview.error)}</Alert>}
        {file && preview.data && <ImportPreview preview={preview.data} choice={choice} onChoose={setChoice} />}
        <Field label={t('sources.name')} hint={t('sources.nameHint')} className="max-w-md">
          <Input dir="auto" maxLength={80} value={name} onChange={({ target }) => setName(target.value)} />
        </Field>
        {importing.error && <Alert tone="danger">{describeError(importing.error)}</Alert>}
        <Button type="submit" loading={importing.isPending} disabled={!file || tooLarge || preview.isFetching}>
          {t('sources.submit')}
        </Button>
      </form>
    </Card>
  );
}
