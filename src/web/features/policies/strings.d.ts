interface Strings {
  policies: typeof import('../../locales/en/policies.json');
}
