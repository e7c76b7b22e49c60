import type { ReactNode } from 'react';
import { CopyButton } from '../../ui/copy-button.js';

interface CopyableTextProps {
  label: string;
  lines: string[];
  hint?: string;
}

/** A secret that is shown once. */
export function CopyableText({ label, lines, hint }: CopyableTextProps): ReactNode {
  return (
    <figure aria-label={label} className="space-y-1.5">
      <div className="flex items-center justify-between gap-2">
        <p className="font-medium">{label}</p>
        <CopyButton variant="ghost" size="sm" text={lines.join('\n')} />
      </div>
      <div dir="ltr" className="flex flex-wrap gap-x-6 gap-y-1 rounded-lg bg-muted p-3 text-sm">
        {lines.map((line) => (
          <code key={line} className="min-w-0 font-mono break-all">
            {line}
          </code>
        ))}
      </div>
      {hint && <p className="text-xs text-muted-foreground">{hint}</p>}
    </figure>
  );
}
