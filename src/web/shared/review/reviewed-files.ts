/** The server keeps no upload, so a review can be repeated only with the file that this page still holds. */
export const reviewedFiles = new Map<string, File>();
