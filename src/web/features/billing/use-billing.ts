import { type UseQueryResult, useMutation, useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';
import type { Billing, Purchase } from '../../../contract/commerce/billing.js';
import { api, FailedCallError } from '../../lib/api.js';
import { returnHere } from '../../lib/return-path.js';
import { toast } from '../../lib/toast.js';
import { track } from '../../shared/track.js';

export function useBilling(): UseQueryResult<Billing> {
  return useQuery({
    queryKey: ['billing'],
    queryFn: () => api.get('/api/billing'),
    staleTime: 0,
  });
}

export interface Checkout {
  start(purchase: Purchase): void;
  pending: Purchase | undefined;
}

export function useCheckout(discountCode: string): Checkout {
  const { t } = useTranslation('billing');
  const navigate = useNavigate();
  const checkout = useMutation({
    async mutationFn(plan: Purchase) {
      const request = { plan, discountCode };
      const { url } = await api.post('/api/create-checkout-session', request);
      if (!url) throw new Error(t('checkout.noUrl'));
      location.assign(url);
    },
    onError(error) {
      if (error instanceof FailedCallError && error.status === 401) {
        track('signup_interest');
        toast({ title: t('pricing.signUpFirst') });
        void navigate({ to: '/signup', search: returnHere() });
        return;
      }
      const message = error instanceof FailedCallError ? error.reply.error : error.message;
      toast({ tone: 'danger', title: t('checkout.error'), description: message ?? t('checkout.failed') });
    },
  });
  return { start: checkout.mutate, pending: checkout.isPending ? checkout.variables : undefined };
}
