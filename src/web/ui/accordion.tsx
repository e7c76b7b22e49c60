import { ChevronDown } from 'lucide-react';
import { Accordion as Primitive } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';
import { cn } from '../lib/cn.js';

export function Accordion({ className, ...props }: ComponentProps<typeof Primitive.Root>): ReactNode {
  return <Primitive.Root className={cn('divide-y overflow-hidden rounded-xl border bg-card', className)} {...props} />;
}

interface AccordionItemProps {
  value: string;
  title: ReactNode;
  /** The level of the heading around the title. */
  level?: 2 | 3 | 4 | 5;
  children: ReactNode;
}

export function AccordionItem({ value, title, level = 3, children }: AccordionItemProps): ReactNode {
  const Heading = `h${level}` as const;
  return (
    <Primitive.Item value={value}>
      <Heading>
        <Primitive.Trigger className="group flex w-full items-center gap-3 px-4 py-3 text-start font-medium -outline-offset-2 hover:bg-surface">
          <span className="min-w-0 grow">{title}</span>
          <ChevronDown className="text-muted-foreground transition-transform group-data-[state=open]:rotate-180" />
        </Primitive.Trigger>
      </Heading>
      {/* As regions, many open items would crowd the page's landmarks. */}
      <Primitive.Content role="group" className="px-4 pt-1 pb-4">
        {children}
      </Primitive.Content>
    </Primitive.Item>
  );
}
