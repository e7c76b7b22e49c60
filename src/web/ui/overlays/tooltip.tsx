import { Tooltip as Primitive } from 'radix-ui';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';

const OPEN_DELAY_MS = 700;
const SKIP_DELAY_MS = 300;

// Shared here and not by one provider around the app, which would add the positioning library to every first load.
let skipDelayUntil = 0;

export function Tooltip({ content, children }: { content: ReactNode; children: ReactElement }): ReactNode {
  const [open, setOpen] = useState(false);
  useEffect(() => {
    if (!open) return;
    skipDelayUntil = Infinity;
    return () => {
      skipDelayUntil = Date.now() + SKIP_DELAY_MS;
    };
  }, [open]);
  return (
    <Primitive.Provider delayDuration={OPEN_DELAY_MS} skipDelayDuration={SKIP_DELAY_MS}>
      <Primitive.Root open={open} onOpenChange={setOpen}>
        <Primitive.Trigger
          asChild
          onPointerEnter={(event) => event.pointerType === 'mouse' && Date.now() < skipDelayUntil && setOpen(true)}
          // Focus handed over by a dialog after a click should not raise a tooltip.
          onFocus={(event) => event.target.matches(':focus-visible') || event.preventDefault()}
        >
          {children}
        </Primitive.Trigger>
        <Primitive.Portal>
          <Primitive.Content
            sideOffset={6}
            collisionPadding={8}
            className="z-50 max-w-72 animate-appear rounded-md bg-foreground px-2.5 py-1.5 text-xs text-background"
          >
            {content}
          </Primitive.Content>
        </Primitive.Portal>
      </Primitive.Root>
    </Primitive.Provider>
  );
}
