interface Strings {
  /** The server writes the minutes with the same words, so they are kept with its strings. */
  'management-review': Record<string, string>;
}
