import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, Inbox, LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { cn } from '../lib/cn.js';
import { describeError } from '../lib/describe-error.js';
import { Button } from './button.js';

export function LoadingState({ label, className }: { label?: string; className?: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <div
      role="status"
      className={cn('flex items-center justify-center gap-2 px-4 py-10 text-muted-foreground', className)}
    >
      <LoaderCircle className="animate-spin" />
      {label ?? t('loading')}
    </div>
  );
}

interface EmptyStateProps {
  title: string;
  description?: ReactNode;
  icon?: LucideIcon;
  action?: ReactNode;
}

export function EmptyState({ title, description, icon: Icon = Inbox, action }: EmptyStateProps): ReactNode {
  return (
    <div className="flex flex-col items-center gap-1 px-4 py-10 text-center">
      <Icon className="mb-2 box-content size-5 rounded-xl bg-muted p-2.5 text-muted-foreground" />
      <p className="font-medium">{title}</p>
      {description && <p className="max-w-sm text-muted-foreground">{description}</p>}
      {action && <div className="mt-3">{action}</div>}
    </div>
  );
}

export function ErrorState({ error, onRetry }: { error: unknown; onRetry(): unknown }): ReactNode {
  const { t } = useTranslation();
  const retry = (
    <Button variant="outline" size="sm" onClick={() => onRetry()}>
      {t('retry')}
    </Button>
  );
  return (
    <div role="alert">
      <EmptyState icon={CircleAlert} title={t('loadFailed')} description={describeError(error)} action={retry} />
    </div>
  );
}

interface QueryStateProps<Data> {
  query: UseQueryResult<Data>;
  loadingLabel?: string;
  /** Shown in place of an empty list. */
  empty?: ReactNode;
  children(data: Data): ReactNode;
}

/** The loading, error, empty and loaded states of one query. */
export function QueryState<Data>({ query, loadingLabel, empty, children }: QueryStateProps<Data>): ReactNode {
  if (query.data === undefined) {
    return query.isError ? (
      <ErrorState error={query.error} onRetry={query.refetch} />
    ) : (
      <LoadingState label={loadingLabel} />
    );
  }
  return empty && Array.isArray(query.data) && query.data.length === 0 ? empty : children(query.data);
}
