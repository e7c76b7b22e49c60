interface Strings {
  landing: typeof import('../../locales/en/landing.json');
}
