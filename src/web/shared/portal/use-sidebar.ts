import { useCallback, useEffect, useState } from 'react';

const COOKIE = 'sidebar_state';
const COOKIE_SECONDS = 7 * 24 * 60 * 60;
const PHONE = '(max-width: 767px)';

export interface Sidebar {
  expanded: boolean;
  /** On a phone the sidebar is a drawer, which is never remembered as open. */
  drawerOpen: boolean;
  setDrawerOpen(open: boolean): void;
  toggle(): void;
}

export function useSidebar(): Sidebar {
  const [expanded, setExpanded] = useState(() => !document.cookie.split('; ').includes(`${COOKIE}=false`));
  const [drawerOpen, setDrawerOpen] = useState(false);

  const toggle = useCallback(() => {
    if (matchMedia(PHONE).matches) return setDrawerOpen((open) => !open);
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs https, which a self-hosted server may lack
    document.cookie = `${COOKIE}=${!expanded}; path=/; max-age=${COOKIE_SECONDS}; samesite=lax`;
    setExpanded(!expanded);
  }, [expanded]);

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key?.toLowerCase() !== 'b' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      toggle();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [toggle]);

  return { expanded, drawerOpen, setDrawerOpen, toggle };
}
