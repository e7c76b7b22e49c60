import { MAX_PORTAL_FILE_BYTES } from '../../contract/limits.js';

export const MEGABYTE = 1024 * 1024;

export const MAX_FILE_BYTES = MAX_PORTAL_FILE_BYTES;
/** For callers that set no limit of their own. */
export const MAX_PAGES = 2000;
export const MAX_CHARACTERS = 6_000_000;
/** For the text parts of a DOCX together, and for any one stream of a PDF. */
export const MAX_UNPACKED_BYTES = 128 * MEGABYTE;
export const MAX_HEAP_MEGABYTES = 768;
export const MAX_WAITING_FILES = 32;
/** The longest that one page, or a file without pages, may take. */
export const MAX_STEP_MILLISECONDS = 60_000;
/** Scanned pages that are left after this time are reported as unread. */
export const MAX_OCR_MILLISECONDS = 240_000;
export const MAX_TOTAL_MILLISECONDS = 360_000;
