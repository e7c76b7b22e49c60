import type { ReactNode } from 'react';
import { SiteLayout } from '../../../shared/site/site-layout.js';
import { Card } from '../../../ui/card.js';
import { PageHeader } from '../../../ui/page-header.js';

interface EntryCardProps {
  title: string;
  description?: string;
  footer?: ReactNode;
  children: ReactNode;
}

/** The frame of the pages on the way in. */
export function EntryCard({ title, description, footer, children }: EntryCardProps): ReactNode {
  return (
    <SiteLayout>
      <div className="mx-auto w-full max-w-md space-y-4 px-4 py-10 sm:py-16">
        <Card className="sm:p-8">
          <PageHeader title={title} description={description} />
          <div className="space-y-4">{children}</div>
        </Card>
        {footer && <p className="text-center">{footer}</p>}
      </div>
    </SiteLayout>
  );
}
