import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { System, SystemSettings } from '../../../contract/system.js';
import { api } from '../../lib/api.js';
import { describeError } from '../../lib/describe-error.js';
import { useFormat } from '../../lib/use-format.js';
import { PortalPage } from '../../shared/portal/portal-page.js';
import { Alert } from '../../ui/alert.js';
import { Button } from '../../ui/button.js';
import { Card, CardHeader } from '../../ui/card.js';
import { Directed } from '../../ui/directed.js';
import { Field } from '../../ui/forms/field.js';
import { Select } from '../../ui/forms/select.js';
import { QueryState } from '../../ui/states.js';
import { PlanGrants } from './plan-grants.js';
import { useSystem, useSystemChange } from './use-system.js';

const RETENTION_DAYS = [90, 365, 3 * 365, 7 * 365];
const FOR_EVER = 'all';

function Facts({ rows }: { rows: [label: string, value: string][] }): ReactNode {
  return (
    <dl className="divide-y">
      {rows.map(([label, value]) => (
        <div key={label} className="flex justify-between gap-4 py-2">
          <dt className="text-muted-foreground">{label}</dt>
          <dd className="text-end font-medium wrap-anywhere">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Health({ health }: Pick<System, 'health'>): ReactNode {
  const { t } = useTranslation('admin');
  const format = useFormat();
  return (
    <Card>
      <CardHeader title={t('system.health')} />
      <Facts
        rows={[
          [t('system.database'), `${t(`system.databases.${health.database}`)}, ${format.bytes(health.databaseBytes)}`],
          [t('system.models'), t(`system.modelStates.${health.models.status}`)],
          [t('system.memory'), format.bytes(health.memoryBytes)],
          [t('system.started'), format.dateTime(health.startedAt)],
          [t('system.failedJobs'), format.number(health.failedJobs)],
        ]}
      />
    </Card>
  );
}

function Providers({ providers: { chatModel, webSearch, mail } }: Pick<System, 'providers'>): ReactNode {
  const { t } = useTranslation('admin');
  const test = useMutation({ mutationFn: () => api.post('/api/system/provider-test') });
  const state = (configured: boolean): string => t(configured ? 'system.configured' : 'system.notConfigured');
  const button = chatModel && (
    <Button variant="outline" size="sm" loading={test.isPending} onClick={() => test.mutate()}>
      {t('system.test')}
    </Button>
  );
  return (
    <Card className="space-y-3">
      <CardHeader title={t('system.providers')} description={t('system.providersHint')} actions={button} />
      <Facts
        rows={[
          [t('system.chatModel'), chatModel ?? t('system.noChatModel')],
          [t('system.webSearch'), state(webSearch)],
          [t('system.mail'), state(mail)],
        ]}
      />
      {test.data?.ok && (
        <Alert tone="success">{t('system.testPassed', { milliseconds: test.data.milliseconds })}</Alert>
      )}
      {(test.error || test.data?.ok === false) && (
        <Alert tone="danger">{test.data?.message ?? describeError(test.error)}</Alert>
      )}
    </Card>
  );
}

function Keeping({ settings, backups }: Pick<System, 'settings' | 'backups'>): ReactNode {
  const { t } = useTranslation('admin');
  const format = useFormat();
  const save = useSystemChange((body: SystemSettings) => api.put('/api/system/settings', body), t('system.saved'));
  const backUp = useSystemChange(() => api.post('/api/system/backup'), t('system.backedUp'));
  const periods = [...new Set([...RETENTION_DAYS, settings.auditRetentionDays ?? 90])];
  const last = backups.lastAt
    ? t(backups.verifiedBytes === null ? 'system.lastBackup' : 'system.lastVerified', {
        date: format.dateTime(backups.lastAt),
        size: format.bytes(backups.verifiedBytes ?? 0),
      })
    : t('system.noBackup');
  const button = (
    <Button variant="outline" size="sm" loading={backUp.isPending} onClick={() => backUp.mutate()}>
      {t('system.backUpNow')}
    </Button>
  );
  return (
    <Card>
      <CardHeader title={t('system.keeping')} description={last} actions={button} />
      {backups.fault && (
        <Alert tone="danger" title={t('system.backupFailed')} className="mb-4">
          <Directed>{backups.fault}</Directed>
        </Alert>
      )}
      <div className="grid gap-4 sm:grid-cols-2">
        <Field
          label={t('system.schedule')}
          hint={<span className="wrap-anywhere">{t('system.scheduleHint', { folder: backups.folder })}</span>}
        >
          <Select
            value={settings.backupSchedule}
            onValueChange={(backupSchedule) => save.mutate({ ...settings, backupSchedule })}
            options={(['off', 'daily', 'weekly'] as const).map((value) => ({
              value,
              label: t(`system.schedules.${value}`),
            }))}
          />
        </Field>
        <Field label={t('system.retention')} hint={t('system.retentionHint')}>
          <Select
            value={String(settings.auditRetentionDays ?? FOR_EVER)}
            onValueChange={(days) =>
              save.mutate({ ...settings, auditRetentionDays: days === FOR_EVER ? null : Number(days) })
            }
            options={[
              { value: FOR_EVER, label: t('system.forEver') },
              ...periods.map((count) => ({ value: String(count), label: t('system.days', { count }) })),
            ]}
          />
        </Field>
      </div>
      {backups.kept.length > 0 && (
        <section className="mt-4 border-t pt-4">
          <h3 className="font-medium">{t('system.keptBackups')}</h3>
          <ul className="divide-y">
            {backups.kept.map(({ name, bytes, at }) => (
              <li key={name} className="flex flex-wrap justify-between gap-x-4 py-2">
                <Directed className="text-muted-foreground wrap-anywhere">{name}</Directed>
                <span>
                  <Directed>{format.dateTime(at)}</Directed> · <Directed>{format.bytes(bytes)}</Directed>
                </span>
              </li>
            ))}
          </ul>
        </section>
      )}
    </Card>
  );
}

export function SystemPage(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <PortalPage title={t('system.title')} description={t('system.description')}>
      <QueryState query={useSystem()}>
        {(system) => (
          <>
            <div className="grid grid-cols-1 gap-6 xl:grid-cols-2">
              <Health {...system} />
              <Providers {...system} />
            </div>
            <Keeping {...system} />
            <PlanGrants {...system} />
          </>
        )}
      </QueryState>
    </PortalPage>
  );
}
