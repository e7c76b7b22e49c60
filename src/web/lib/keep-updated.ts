const CHECK_EVERY_MS = 60_000;

/** Registers the service worker, and reloads the page when a new version of the app has taken over. */
export async function keepUpdated(): Promise<void> {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers || import.meta.env.DEV || window !== top) return;
  // The first worker takes over a page that is already current.
  let wasControlled = Boolean(workers.controller);
  workers.addEventListener('controllerchange', () => {
    if (wasControlled) location.reload();
    wasControlled = true;
  });
  const registration = await workers.register('/sw.js').catch(() => undefined);
  if (registration) setInterval(() => registration.update().catch(() => undefined), CHECK_EVERY_MS);
}
