const MEGABYTE = 1024 * 1024;

export const MAX_QUESTION_CHARACTERS = 8000;
export const MAX_PUBLIC_FILE_BYTES = 2 * MEGABYTE;
export const MAX_PORTAL_FILE_BYTES = 25 * MEGABYTE;
export const REVIEW_EXTENSIONS = ['.docx', '.pdf', '.txt'] as const;
/** What counts as a page in formats that have none. */
export const CHARACTERS_PER_PAGE = 3000;
/** For the support widget and the masking preview. */
export const MAX_SHORT_TEXT_CHARACTERS = 2000;
