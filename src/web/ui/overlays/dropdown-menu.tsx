import { DropdownMenu as Primitive } from 'radix-ui';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { cn } from '../../lib/cn.js';
import { POPUP, POPUP_ITEM } from '../styles.js';

export function DropdownMenu({
  trigger,
  className,
  ...props
}: ComponentProps<typeof Primitive.Content> & { trigger: ReactElement }): ReactNode {
  return (
    <Primitive.Root modal={false}>
      <Primitive.Trigger asChild>{trigger}</Primitive.Trigger>
      <Primitive.Portal>
        <Primitive.Content
          align="end"
          sideOffset={4}
          collisionPadding={8}
          className={cn(POPUP, 'max-h-(--radix-dropdown-menu-content-available-height) min-w-44', className)}
          {...props}
        />
      </Primitive.Portal>
    </Primitive.Root>
  );
}

export function DropdownMenuItem({ className, ...props }: ComponentProps<typeof Primitive.Item>): ReactNode {
  return <Primitive.Item className={cn(POPUP_ITEM, className)} {...props} />;
}

export function DropdownMenuLabel({ children }: { children: ReactNode }): ReactNode {
  return <Primitive.Label className="px-2 py-1.5 text-xs text-muted-foreground">{children}</Primitive.Label>;
}

export function DropdownMenuSeparator(): ReactNode {
  return <Primitive.Separator className="-mx-1 my-1 h-px bg-border" />;
}
