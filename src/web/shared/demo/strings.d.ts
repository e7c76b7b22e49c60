interface Strings {
  prospects: typeof import('../../locales/en/prospects.json');
}
