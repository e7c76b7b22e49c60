import { type AnyRoute, createRoute, lazyRouteComponent, useSearch } from '@tanstack/react-router';
import { type ReactNode, Suspense } from 'react';
import { LandingPage } from '../features/landing/landing-page.js';
import { rootRoute } from '../lib/root-route.js';
import { EmbedGate } from '../shared/embed/embed-gate.js';
import { type HomeSearch, parseHomeSearch } from '../shared/site/home-search.js';
import { LoadingState } from '../ui/states.js';

const ChatPanel = lazyRouteComponent(() => import('../features/chat/chat-panel.js'), 'ChatPanel');

/** The one page made of two features: the landing page, and the chat panel over it. */
function HomePage(): ReactNode {
  const { chat, embed }: HomeSearch = useSearch({ strict: false });
  return (
    <>
      {!embed && (
        <div inert={Boolean(chat)} className={chat ? 'h-dvh overflow-hidden' : undefined}>
          <LandingPage />
        </div>
      )}
      {(chat || embed) && (
        <Suspense fallback={<LoadingState className="fixed inset-0 z-40 bg-overlay text-white" />}>
          <EmbedGate>
            <ChatPanel />
          </EmbedGate>
        </Suspense>
      )}
    </>
  );
}

export const homeRoute: AnyRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: '/',
  validateSearch: parseHomeSearch,
  component: HomePage,
});
