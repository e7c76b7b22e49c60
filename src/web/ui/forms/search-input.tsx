import { Search } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { cn } from '../../lib/cn.js';
import { Input } from './input.js';

export function SearchInput({ label, className, ...props }: ComponentProps<'input'> & { label: string }): ReactNode {
  return (
    <div className={cn('relative', className)}>
      <Search className="pointer-events-none absolute start-3 top-2.5 text-muted-foreground" />
      <Input type="search" dir="auto" aria-label={label} placeholder={label} className="ps-9" {...props} />
    </div>
  );
}
