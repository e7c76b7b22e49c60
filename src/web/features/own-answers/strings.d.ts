interface Strings {
  'own-answers': typeof import('../../locales/en/own-answers.json');
}
