interface Strings {
  audit: typeof import('../../locales/en/audit.json');
}
