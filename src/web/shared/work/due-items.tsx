import { Link } from '@tanstack/react-router';
import { FileText, ListTodo, type LucideIcon, Timer } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DueItem } from '../../../contract/work/due.js';
import { Badge } from '../../ui/badge.js';
import { Directed } from '../../ui/directed.js';
import { REGISTER_ICONS } from '../portal/menu.js';
import { DueTime } from './due-time.js';
import { useNameOf } from './people.js';

const ICONS: Record<string, LucideIcon> = { ...REGISTER_ICONS, task: ListTodo };

export function DueItems({ items }: { items: DueItem[] }): ReactNode {
  const nameOf = useNameOf();
  return (
    <ul className="-mx-2">
      {items.map((item) => {
        const { pathname, searchParams } = new URL(item.path, location.origin);
        const Icon = ICONS[item.source] ?? FileText;
        return (
          <li key={`${item.source} ${item.id} ${item.timing}`}>
            <Link
              to={pathname}
              search={Object.fromEntries(searchParams)}
              className="flex flex-wrap items-center gap-x-3 gap-y-1 rounded-lg px-2 py-2 hover:bg-surface"
            >
              <Icon className="text-muted-foreground" />
              <span className="min-w-0 grow basis-52">
                <span className="block font-medium wrap-anywhere">
                  <Directed>{item.title}</Directed>
                </span>
                <span className="block text-xs text-muted-foreground">
                  {item.detail} · <Directed>{nameOf(item.owner)}</Directed>
                </span>
              </span>
              <span className="text-xs text-muted-foreground max-sm:ps-7">
                {item.timing ? (
                  <Badge tone="warning" className="whitespace-normal">
                    <Timer />
                    {item.timing}
                  </Badge>
                ) : (
                  <DueTime {...item} />
                )}
              </span>
            </Link>
          </li>
        );
      })}
    </ul>
  );
}
