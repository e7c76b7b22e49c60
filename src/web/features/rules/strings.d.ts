interface Strings {
  rules: typeof import('../../locales/en/rules.json');
}
