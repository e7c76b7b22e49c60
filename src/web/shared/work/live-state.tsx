import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeError } from '../../lib/describe-error.js';
import { Alert } from '../../ui/alert.js';
import { Button } from '../../ui/button.js';
import { QueryState } from '../../ui/states.js';

/** Says so when a refresh fails, or a stale verdict would pass for a current one. */
export function StaleAlert({ query }: { query: UseQueryResult }): ReactNode {
  const { t } = useTranslation(['assessments', 'common']);
  if (!query.isRefetchError) return null;
  const retry = (
    <Button variant="outline" size="sm" onClick={() => query.refetch()}>
      {t('common:retry')}
    </Button>
  );
  return (
    <Alert tone="danger" title={t('stale')} action={retry}>
      {describeError(query.error)}
    </Alert>
  );
}

export function LiveState<Data>(props: { query: UseQueryResult<Data>; children(data: Data): ReactNode }): ReactNode {
  return (
    <>
      <StaleAlert query={props.query} />
      <QueryState {...props} />
    </>
  );
}
