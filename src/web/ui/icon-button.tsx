import type { ReactNode } from 'react';
import { Button, type ButtonProps } from './button.js';
import { Tooltip } from './overlays/tooltip.js';

/** A button that shows only an icon; `label` is both its name and its tooltip. */
export function IconButton({ label, ...props }: ButtonProps & { label: string }): ReactNode {
  return (
    <Tooltip content={label}>
      <Button variant="ghost" size="icon" aria-label={label} {...props} />
    </Tooltip>
  );
}
