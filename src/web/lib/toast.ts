import { useSyncExternalStore } from 'react';

export interface Toast {
  title: string;
  description?: string;
  tone?: 'neutral' | 'success' | 'danger';
}

let current: (Toast & { id: number }) | undefined;
const listeners = new Set<() => void>();

/** Shows a toast in place of the one before: there is never more than one. */
export function toast(next: Toast): void {
  current = { ...next, id: (current?.id ?? 0) + 1 };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useLatestToast(): typeof current {
  return useSyncExternalStore(subscribe, () => current);
}
