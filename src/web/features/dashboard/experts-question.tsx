import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../lib/api.js';
import { describeError } from '../../lib/describe-error.js';
import { Alert } from '../../ui/alert.js';
import { Button } from '../../ui/button.js';
import { Card, CardHeader } from '../../ui/card.js';

/** For an organisation that someone else made, whose administrator never saw the set-up page. */
export function ExpertsQuestion(): ReactNode {
  const { t } = useTranslation('workspace');
  const client = useQueryClient();
  const answer = useMutation({
    mutationFn: (expertAccess: boolean) => api.put('/api/enterprise/rules', { expertAccess }),
    onSuccess: () => client.invalidateQueries(),
  });
  return (
    <Card className="space-y-3">
      <CardHeader title={t('dashboard.experts.question')} description={t('dashboard.experts.hint')} />
      {answer.error && <Alert tone="danger">{describeError(answer.error)}</Alert>}
      <div className="flex flex-wrap gap-2">
        {[false, true].map((admit) => (
          <Button
            key={String(admit)}
            variant="outline"
            disabled={answer.isPending}
            onClick={() => answer.mutate(admit)}
          >
            {t(admit ? 'dashboard.experts.admit' : 'dashboard.experts.refuse')}
          </Button>
        ))}
      </div>
    </Card>
  );
}
