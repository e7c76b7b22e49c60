import type { ReactNode } from 'react';

interface SettingRowProps {
  title: ReactNode;
  description?: ReactNode;
  children: ReactNode;
}

export function SettingRow({ title, description, children }: SettingRowProps): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 border-t py-3 last:pb-0">
      <div className="min-w-0 space-y-0.5 wrap-anywhere">
        <p className="flex flex-wrap items-center gap-2 font-medium">{title}</p>
        <p className="text-muted-foreground">{description}</p>
      </div>
      <div className="flex flex-wrap gap-2">{children}</div>
    </div>
  );
}
