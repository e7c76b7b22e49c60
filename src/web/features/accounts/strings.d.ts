interface Strings {
  accounts: typeof import('../../locales/en/accounts.json');
}
