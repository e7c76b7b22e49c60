import { type Recognizer, recognizer } from './recognizer.js';

const NOBODY =
  /^(?:public|default|shared|all users|admin(?:istrator)?|root|ubuntu|user(?:name)?|app|node|runner|index\.\w+)$/i;

/** A home folder is named after its user. */
export const findHomeFolders: Recognizer = recognizer(
  'PERSON',
  /(?:[A-Z]:[\\/]{1,2}(?:Users|Documents and Settings)|(?<![\w.])\/(?:home|Users))[\\/]{1,2}(?<value>[\p{L}][\p{L}\d._-]{0,40}[\p{L}\d](?: \p{L}{2,30}(?=[\\/]))?)/giu,
  (value) => !NOBODY.test(value),
);
