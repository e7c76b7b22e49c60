interface Strings {
  standards: typeof import('../../locales/en/standards.json');
}
