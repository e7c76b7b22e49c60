interface Strings {
  chat: typeof import('../../locales/en/chat.json');
}
