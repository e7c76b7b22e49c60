interface Strings {
  questionnaires: typeof import('../../locales/en/questionnaires.json');
}
