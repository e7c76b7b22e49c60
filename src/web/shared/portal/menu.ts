import {
  Activity,
  BookOpen,
  Bot,
  Building2,
  ClipboardCheck,
  ClipboardList,
  Code,
  Database,
  FileCheck,
  FileText,
  FolderOpen,
  Gauge,
  LayoutDashboard,
  Link2,
  ListTodo,
  type LucideIcon,
  MessageCircleQuestion,
  MessagesSquare,
  Presentation,
  ScrollText,
  SearchCheck,
  ShieldCheck,
  Siren,
  SlidersHorizontal,
  TriangleAlert,
  Truck,
  UserSearch,
  Users,
} from 'lucide-react';
import type { Role } from '../../../contract/accounts/roles.js';
import { REGISTER_NAMES, type RegisterName } from '../../../contract/registers/declaration.js';

export interface MenuItem {
  label: keyof Strings['portal']['menu'];
  to: string;
  icon: LucideIcon;
  /** The heading that it stands under. */
  group?: keyof Strings['portal']['groups'];
}

export const REGISTER_ICONS: Record<RegisterName, LucideIcon> = {
  risks: TriangleAlert,
  suppliers: Truck,
  incidents: Siren,
  findings: SearchCheck,
  processing: Database,
  requests: UserSearch,
};

const inGroup = (group: MenuItem['group'], ...items: MenuItem[]): MenuItem[] =>
  items.map((item) => ({ ...item, group }));

const dashboard: MenuItem = { label: 'dashboard', to: '/portal/dashboard', icon: LayoutDashboard };
const managers: MenuItem = { label: 'managers', to: '/portal/managers', icon: Bot };
const chat: MenuItem = { label: 'chat', to: '/portal/chat', icon: MessagesSquare };
const decisions: MenuItem = { label: 'decisions', to: '/portal/decisions', icon: FileCheck };
const governance: MenuItem = { label: 'governance', to: '/expert/governance', icon: Building2 };
const expertQueue: MenuItem = { label: 'expertQueue', to: '/expert/hitl-review', icon: ShieldCheck };
const assessments: MenuItem = { label: 'assessments', to: '/portal/assessments', icon: Gauge };
const work: MenuItem[] = [
  { label: 'tasks', to: '/portal/tasks', icon: ListTodo },
  ...inGroup(
    'evidence',
    { label: 'library', to: '/portal/library', icon: FolderOpen },
    { label: 'templates', to: '/portal/templates', icon: FileText },
    assessments,
    {
      label: 'questionnaires',
      to: '/portal/questionnaires',
      icon: ClipboardList,
    },
    { label: 'managementReviews', to: '/portal/management-reviews', icon: Presentation },
  ),
  ...inGroup(
    'registers',
    ...REGISTER_NAMES.map((label) => ({ label, to: `/portal/registers/${label}`, icon: REGISTER_ICONS[label] })),
  ),
];

/** A role's first item is where switching to it leads, unless `DEFAULT_PATHS` says otherwise. */
export const MENUS: Record<Role, MenuItem[]> = {
  enterprise_user: [dashboard, managers, chat, ...work],
  enterprise_oversight: [
    dashboard,
    { label: 'queue', to: '/portal/hitl-review', icon: ClipboardCheck },
    chat,
    decisions,
    ...work,
  ],
  org_admin: [
    dashboard,
    managers,
    chat,
    ...work,
    ...inGroup(
      'administration',
      { label: 'members', to: '/portal/members', icon: Users },
      { label: 'profile', to: '/portal/profile', icon: Building2 },
      { label: 'rules', to: '/portal/rules', icon: SlidersHorizontal },
      decisions,
      { label: 'sources', to: '/portal/sources', icon: BookOpen },
      { label: 'answers', to: '/portal/answers', icon: MessageCircleQuestion },
      { label: 'embeds', to: '/portal/embeds', icon: Code },
      { label: 'usage', to: '/portal/usage', icon: Activity },
      { label: 'audit', to: '/portal/audit', icon: ScrollText },
    ),
  ],
  expert_hitl: [expertQueue, governance],
  super_admin: [
    governance,
    expertQueue,
    { ...dashboard, label: 'enterpriseDashboard' },
    { label: 'demoLinks', to: '/expert/demo-links', icon: Link2 },
  ],
  auditor: [assessments],
};

const DEFAULT_PATHS: Partial<Record<Role, string>> = { enterprise_oversight: '/portal/hitl-review' };

export function settingsPathOf(role: Role): string {
  return role === 'expert_hitl' || role === 'super_admin' ? '/expert/settings' : '/portal/settings';
}

export function defaultPathOf(role: Role): string {
  return DEFAULT_PATHS[role] ?? MENUS[role][0]?.to ?? settingsPathOf(role);
}
