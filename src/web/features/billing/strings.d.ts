interface Strings {
  billing: typeof import('../../locales/en/billing.json');
}
