import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FilledTemplate, FillRequest } from '../../../contract/documents/templates.js';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../../../contract/languages.js';
import { api } from '../../lib/api.js';
import { describeError } from '../../lib/describe-error.js';
import { useLanguage } from '../../lib/i18n.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import { useSettled } from '../../lib/use-settled.js';
import { PortalPage } from '../../shared/portal/portal-page.js';
import { Alert } from '../../ui/alert.js';
import { Button } from '../../ui/button.js';
import { Card, CardHeader } from '../../ui/card.js';
import { Field } from '../../ui/forms/field.js';
import { Select } from '../../ui/forms/select.js';
import { Confirm } from '../../ui/overlays/confirm.js';
import { QueryState } from '../../ui/states.js';
import { BlankInput } from './blank-input.js';
import { SaveTemplate } from './save-template.js';
import { isSavable, TextEditor, WordButton } from './text-editor.js';

interface Draft {
  language?: Language;
  /** Only what the person has touched. */
  values: FillRequest['values'];
  /** Once the text is edited by hand, the form no longer changes it. */
  edited?: string;
}

const LANGUAGE_OPTIONS = LANGUAGES.map((value) => ({
  value,
  label: <span lang={value}>{LANGUAGE_NAMES[value]}</span>,
}));

function useFilled(request: FillRequest): UseQueryResult<FilledTemplate> {
  return useQuery({
    queryKey: ['template', request],
    queryFn: () => api.post('/api/templates/fill', request),
    placeholderData: keepPreviousData,
    // The profile and the remembered answers may have changed before the next visit.
    gcTime: 0,
  });
}

function TemplateForm({ id }: { id: string }): ReactNode {
  const { t } = useTranslation(['policies', 'common']);
  const [kept, keep] = useKeptState<Draft | null>(`template.${id}`, null);
  const draft = kept ?? { values: {} };
  const interfaceLanguage = useLanguage();
  const { language = interfaceLanguage, values, edited } = draft;
  const settled = useSettled(JSON.stringify(values));
  // The form comes from a call of its own, so that it stays while a half-typed address is refused.
  const form = useFilled({ id, language, values: {} });
  const filled = useFilled({ id, language, values: JSON.parse(settled) });

  const { title = '', text: generated = '', blanks = [] } = filled.data ?? form.data ?? {};
  const text = edited ?? generated;
  const isBehind = settled !== JSON.stringify(values) || filled.isPlaceholderData || !filled.isSuccess;
  const disabled = !isSavable(text) || (edited === undefined && isBehind);
  const open = blanks.filter(({ label }) => text.includes(`[${label}]`)).length;
  // The document is safe by then, and the answers only spare some typing.
  const remember = () => api.put('/api/templates/answers', { id, values }).catch(() => undefined);

  const actions = form.data && (
    <>
      <WordButton name={title} text={text} language={language} disabled={disabled} onSaved={remember} />
      <SaveTemplate
        reviewInterval={blanks.find((blank) => blank.id === 'review_interval')?.value}
        title={title}
        text={text}
        disabled={disabled}
        onSaved={() => remember().then(() => keep(null))}
      />
    </>
  );
  const discard = (
    <Confirm
      title={t('form.discardTitle')}
      confirmLabel={t('common:edit.discard')}
      onConfirm={() => keep({ ...draft, edited: undefined })}
      trigger={
        <Button variant="outline" size="sm">
          {t('common:edit.discard')}
        </Button>
      }
    />
  );
  return (
    <PortalPage title={title || t('list.title')} description={t('form.description')} actions={actions}>
      <QueryState query={form}>
        {({ blanks: fields }) => (
          <div className="@container">
            <div className="grid grid-cols-1 items-start gap-4 @3xl:grid-cols-[20rem_1fr]">
              <Card className="space-y-4">
                <CardHeader title={t('form.title')} description={t('form.hint')} />
                {edited !== undefined && <Alert action={discard}>{t('form.edited')}</Alert>}
                <Field label={t('form.language')}>
                  <Select
                    value={language}
                    disabled={edited !== undefined}
                    options={LANGUAGE_OPTIONS}
                    onValueChange={(next) => keep({ ...draft, language: next })}
                  />
                </Field>
                {fields.map((blank) => (
                  <BlankInput
                    key={blank.id}
                    blank={blank}
                    value={values[blank.id] ?? blank.value}
                    disabled={edited !== undefined}
                    onChange={(value) => keep({ ...draft, values: { ...values, [blank.id]: value } })}
                  />
                ))}
              </Card>
              <div className="min-w-0 space-y-3">
                {filled.isError && <Alert tone="danger">{describeError(filled.error)}</Alert>}
                {open > 0 && <Alert tone="warning">{t('form.open', { total: open })}</Alert>}
                <TextEditor
                  text={text}
                  language={language}
                  opensOn="preview"
                  onChange={(next) => keep({ ...draft, language, edited: next })}
                />
              </div>
            </div>
          </div>
        )}
      </QueryState>
    </PortalPage>
  );
}

export function TemplatePage(): ReactNode {
  const { template = '' }: { template?: string } = useParams({ strict: false });
  return <TemplateForm key={template} id={template} />;
}
