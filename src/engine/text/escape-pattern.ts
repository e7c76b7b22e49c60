/** For a regular expression that must match this text as it is, with or without the `u` flag. */
export const escapePattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
