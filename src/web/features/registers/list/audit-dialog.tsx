import { ListChecks } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../lib/api.js';
import { useKeptState } from '../../../lib/use-kept-state.js';
import { usePortalUser } from '../../../shared/portal/use-portal-user.js';
import { DAY_LIMITS, dayFromNow } from '../../../shared/work/days.js';
import { useNameOf } from '../../../shared/work/people.js';
import { refresh, usePolled } from '../../../shared/work/queries.js';
import { Button } from '../../../ui/button.js';
import { ActionForm, type FormValues } from '../../../ui/forms/action-form.js';
import { Field } from '../../../ui/forms/field.js';
import { Input } from '../../../ui/forms/input.js';
import { Select } from '../../../ui/forms/select.js';
import { Dialog } from '../../../ui/overlays/dialog.js';
import { QueryState } from '../../../ui/states.js';
import { CheckList } from '../check-list.js';
import { USUAL_STANDARD, useStandard, useStandards } from '../use-standards.js';

const USUAL_DAYS = 30;

function AuditForm({ onStarted }: { onStarted(name: string): void }): ReactNode {
  const { t } = useTranslation('registers');
  const nameOf = useNameOf();
  const [framework, setFramework] = useKeptState('audit.framework', USUAL_STANDARD);
  const [auditorId, setAuditorId] = useKeptState('audit.auditor', usePortalUser().id);
  const [ticked, setTicked] = useKeptState<string[] | null>(`audit.scope.${framework}`, null);
  const standards = useStandards().data ?? [];
  const people = usePolled('/api/registers').data?.people ?? [];
  const standard = useStandard(framework);
  const themes = standard.data?.themes.filter(({ clauses }) => clauses.length > 0) ?? [];
  const chosen = ticked ?? themes.map((_, at) => String(at));
  const clauses = themes.flatMap((theme, at) => (chosen.includes(String(at)) ? theme.clauses.map(({ id }) => id) : []));
  async function start(typed: FormValues): Promise<void> {
    const { name } = await api.post('/api/registers/findings/audits', {
      ...typed,
      framework,
      clauses,
      auditorId,
    });
    await refresh();
    onStarted(name);
  }
  return (
    <ActionForm submitLabel={t('audit.action')} action={start} draftKey="audit" disabled={clauses.length === 0}>
      <Field label={t('audit.name')}>
        <Input name="name" dir="auto" required maxLength={120} />
      </Field>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label={t('audit.auditor')}>
          <Select
            value={auditorId}
            onValueChange={setAuditorId}
            options={people.map((person) => ({ value: person.id, label: nameOf(person) }))}
          />
        </Field>
        <Field label={t('audit.due')}>
          <Input name="dueDate" type="date" required {...DAY_LIMITS} defaultValue={dayFromNow(USUAL_DAYS)} />
        </Field>
      </div>
      <Field label={t('audit.standard')}>
        <Select
          value={framework}
          onValueChange={setFramework}
          options={standards.map(({ id, name }) => ({ value: id, label: name }))}
        />
      </Field>
      <QueryState query={standard}>
        {() => (
          <CheckList
            legend={t('audit.scope')}
            options={themes.map(({ title }, at) => ({ value: String(at), label: title }))}
            chosen={chosen}
            onChange={setTicked}
          />
        )}
      </QueryState>
    </ActionForm>
  );
}

export function AuditDialog({ onStarted }: { onStarted(name: string): void }): ReactNode {
  const { t } = useTranslation('registers');
  const [open, setOpen] = useState(false);
  const trigger = (
    <Button variant="outline">
      <ListChecks />
      {t('audit.action')}
    </Button>
  );
  const finish = (name: string) => {
    setOpen(false);
    onStarted(name);
  };
  return (
    <Dialog
      title={t('audit.action')}
      description={t('audit.hint')}
      trigger={trigger}
      open={open}
      onOpenChange={setOpen}
    >
      <AuditForm onStarted={finish} />
    </Dialog>
  );
}
