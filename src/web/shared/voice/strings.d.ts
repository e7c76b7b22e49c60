interface Strings {
  voice: typeof import('../../locales/en/voice.json');
}
