interface Strings {
  profile: typeof import('../../locales/en/profile.json');
}
