import type { ComponentProps, ReactNode } from 'react';
import { PageHeader } from '../../ui/page-header.js';

/** The heading and margins of an ordinary portal page. */
export function PortalPage({
  children,
  ...header
}: ComponentProps<typeof PageHeader> & { children: ReactNode }): ReactNode {
  return (
    <div className="mx-auto w-full max-w-6xl px-4 py-6 sm:px-8 sm:py-8">
      <PageHeader {...header} />
      <div className="space-y-6">{children}</div>
    </div>
  );
}
