import 'i18next';

declare global {
  /** Each folder with strings of its own adds its namespace to this, in its `strings.d.ts`. */
  interface Strings {
    common: typeof import('../locales/en/common.json');
    errors: typeof import('../locales/en/errors.json');
  }
}

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
    resources: Strings;
  }
}
