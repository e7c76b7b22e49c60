import {
  Award,
  Briefcase,
  ClipboardList,
  GraduationCap,
  KanbanSquare,
  Leaf,
  type LucideIcon,
  Scale,
  ServerCog,
  ShieldCheck,
  ShieldHalf,
  Truck,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { ManagerId } from '../../../contract/chat/managers.js';
import { cn } from '../../lib/cn.js';

const ICONS: Record<ManagerId, LucideIcon> = {
  compliance: ShieldCheck,
  esg: Leaf,
  supplychain: Truck,
  hr: Users,
  cybersecurity: ShieldHalf,
  itservice: ServerCog,
  legal: Scale,
  auditor: ClipboardList,
  trainer: GraduationCap,
  quality: Award,
  project: KanbanSquare,
  general: Briefcase,
};

export function ManagerAvatar({ id, large }: { id: ManagerId; large?: boolean }): ReactNode {
  const Icon = ICONS[id];
  return (
    <Icon
      className={cn(
        'box-content shrink-0 bg-accent-soft text-accent',
        large ? 'size-6 rounded-xl p-3' : 'size-4 rounded-lg p-2.5',
      )}
    />
  );
}
