import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeError } from '../../lib/describe-error.js';
import { Alert } from '../../ui/alert.js';
import { Button } from '../../ui/button.js';
import { LoadingState } from '../../ui/states.js';

interface PolledProps<Data> {
  query: UseQueryResult<Data>;
  failure: string;
  loadingLabel?: string;
  children(data: Data): ReactNode;
}

/** Says so when a refresh fails, since a list that has silently gone stale looks like a quiet day. */
export function Polled<Data>({ query, failure, loadingLabel, children }: PolledProps<Data>): ReactNode {
  const { t } = useTranslation();
  const retry = (
    <Button variant="outline" size="sm" onClick={() => query.refetch()}>
      {t('retry')}
    </Button>
  );
  return (
    <>
      {query.isError && (
        <Alert tone="danger" title={failure} action={retry}>
          {describeError(query.error)}
        </Alert>
      )}
      {query.isPending && <LoadingState label={loadingLabel} />}
      {query.data !== undefined && children(query.data)}
    </>
  );
}
