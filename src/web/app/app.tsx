import { QueryClientProvider } from '@tanstack/react-query';
import { RouterProvider } from '@tanstack/react-router';
import { Direction } from 'radix-ui';
import { lazy, type ReactNode, Suspense } from 'react';
import { directionOf } from '../../contract/languages.js';
import { useLanguage } from '../lib/i18n.js';
import { queryClient } from '../lib/query-client.js';
import { useLatestToast } from '../lib/toast.js';
import { router } from './router.js';

const Toaster = lazy(async () => ({ default: (await import('../ui/overlays/toaster.js')).Toaster }));

export function App(): ReactNode {
  const hasToast = useLatestToast() !== undefined;
  return (
    <QueryClientProvider client={queryClient}>
      <Direction.Provider dir={directionOf(useLanguage())}>
        <RouterProvider router={router} />
        <Suspense>{hasToast && <Toaster />}</Suspense>
      </Direction.Provider>
    </QueryClientProvider>
  );
}
