interface Strings {
  oversight: typeof import('../../locales/en/oversight.json');
}
