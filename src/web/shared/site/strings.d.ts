interface Strings {
  site: typeof import('../../locales/en/site.json');
}
