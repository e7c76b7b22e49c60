import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from '../lib/cn.js';
import { Card } from './card.js';
import { TONES, type Tone } from './styles.js';

interface StatCardProps {
  label: string;
  value: ReactNode;
  hint?: ReactNode;
  icon?: LucideIcon;
  tone?: Tone;
  children?: ReactNode;
}

export function StatCard({ label, value, hint, icon: Icon, tone = 'neutral', children }: StatCardProps): ReactNode {
  return (
    <Card className="space-y-2 p-4">
      <div className="flex items-center justify-between gap-2">
        <p className="font-medium text-muted-foreground">{label}</p>
        {Icon && <Icon className={cn('box-content rounded-md p-1.5', TONES[tone])} />}
      </div>
      <p className="text-3xl font-semibold tracking-tight tabular-nums">{value}</p>
      {children}
      {hint && <p className="text-xs text-muted-foreground">{hint}</p>}
    </Card>
  );
}
