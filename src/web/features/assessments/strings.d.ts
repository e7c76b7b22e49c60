interface Strings {
  assessments: typeof import('../../locales/en/assessments.json');
  statement: typeof import('../../locales/en/statement.json');
}
