import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Citation } from '../../../contract/chat/answer.js';
import { textDirection } from '../../../contract/text-direction.js';
import { clausePath } from '../../shared/site/clause-path.js';
import { Badge } from '../../ui/badge.js';
import { Directed } from '../../ui/directed.js';

export function ClauseList({ clauses }: { clauses: Citation[] }): ReactNode {
  return (
    <ul className="divide-y rounded-xl border bg-card">
      {clauses.map(({ framework, frameworkName, clause, title, excerpt }) => (
        <li key={`${framework} ${clause}`}>
          <Link to={clausePath(framework, clause)} className="block space-y-1.5 rounded-xl px-4 py-3 hover:bg-muted">
            <span className="flex flex-wrap items-center gap-x-2.5 gap-y-1 font-medium">
              <Badge tone="accent" dir="ltr">
                {frameworkName} {clause}
              </Badge>
              <Directed>{title}</Directed>
            </span>
            <span dir={textDirection(excerpt)} className="line-clamp-2 text-muted-foreground">
              {excerpt}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
