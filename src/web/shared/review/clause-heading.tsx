import type { ReactNode } from 'react';
import { textDirection } from '../../../contract/text-direction.js';

export function ClauseHeading({
  clause,
  title,
  badge,
}: {
  clause?: string;
  title: string;
  badge: ReactNode;
}): ReactNode {
  return (
    <span className="flex items-start justify-between gap-3 font-medium">
      <span className="min-w-0">
        {clause && (
          <bdi dir="ltr" className="me-1 text-accent tabular-nums">
            {clause}
          </bdi>
        )}{' '}
        <bdi dir={textDirection(title)}>{title}</bdi>
      </span>
      {badge}
    </span>
  );
}
