interface Strings {
  notifications: typeof import('../../locales/en/notifications.json');
  portal: typeof import('../../locales/en/portal.json');
  workspace: typeof import('../../locales/en/workspace.json');
  admin: typeof import('../../locales/en/admin.json');
}
