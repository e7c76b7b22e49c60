/** What `<bdi>` does, for a value inside a translated sentence that may run the other way. */
export const isolate = (text: string): string => `\u2068${text}\u2069`;
