interface Strings {
  assessments: typeof import('../../locales/en/assessments.json');
}
