import { useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../lib/api.js';
import { ME_KEY } from '../../lib/session.js';
import { Alert } from '../../ui/alert.js';
import { QueryState } from '../../ui/states.js';

const ASK_AGAIN_MS = 15_000;
const TONES = { paid: 'success', awaited: 'neutral', failed: 'danger' } as const;

/** Says what Stripe says of this checkout, and nothing if it is not the reader's. */
export function CheckoutNotice({ sessionId }: { sessionId: string }): ReactNode {
  const { t } = useTranslation('billing');
  const client = useQueryClient();
  const outcome = useQuery({
    queryKey: ['checkout', sessionId],
    async queryFn() {
      const { payment } = await api.post('/api/billing/confirm', { sessionId });
      await Promise.all([['billing'], ME_KEY].map((queryKey) => client.invalidateQueries({ queryKey })));
      return payment;
    },
    refetchInterval: ({ state }) => state.data === 'awaited' && ASK_AGAIN_MS,
  });
  return (
    <QueryState query={outcome}>
      {(payment) => payment !== 'none' && <Alert tone={TONES[payment]}>{t(`billing.payment.${payment}`)}</Alert>}
    </QueryState>
  );
}
