import type { ReactNode } from 'react';
import { Button } from './button.js';

interface ShowMoreProps {
  query: { hasNextPage: boolean; isFetchingNextPage: boolean; fetchNextPage(): unknown };
  label: string;
}

export function ShowMore({ query, label }: ShowMoreProps): ReactNode {
  if (!query.hasNextPage) return null;
  return (
    <Button variant="outline" loading={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
      {label}
    </Button>
  );
}
