interface Strings {
  registers: typeof import('../../locales/en/registers.json');
  /** Its keys come from the registers' declarations; a test checks that each has its words. */
  'register-terms': Record<string, string>;
}
