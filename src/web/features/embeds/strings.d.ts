interface Strings {
  embeds: typeof import('../../locales/en/embeds.json');
}
