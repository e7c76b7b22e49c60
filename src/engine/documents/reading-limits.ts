import { MAX_PORTAL_FILE_BYTES } from '../../contract/limits.js';

export const MEGABYTE = 1024 * 1024;

export const MAX_FILE_BYTES = MAX_PORTAL_FILE_BYTES;
/** For callers that set no limit of their own. */
export const MAX_PAGES = 2000;
export const MAX_CHARACTERS = 6_000_000;
/** For the XML of a DOCX or XLSX together, and for any one stream of a PDF. */
export const MAX_UNPACKED_BYTES = 128 * MEGABYTE;
/** The elements and attributes of a file's XML or HTML, or the values of its JSON. */
export const MAX_NODES = 4_000_000;
export const MAX_DEPTH = 400;
/** For all sheets together. Empty cells above and to the left of a value count. */
export const MAX_CELLS = 1_000_000;
export const MAX_ROWS = 100_000;
/** For the pictures of one scanned page together. An A3 page at 600 dpi has 70 million. */
export const MAX_PAGE_PIXELS = 80_000_000;
/** All that a reader's process holds, with its pictures and OCR. */
export const MAX_READER_MEGABYTES = 1024;
/** Below the whole, so that garbage is collected before it counts against a file. */
export const MAX_HEAP_MEGABYTES = 768;
export const MAX_WAITING_FILES = 32;
/** The longest that one page, or a file without pages, may take. */
export const MAX_STEP_MILLISECONDS = 60_000;
/** Scanned pages that are left after this time are reported as unread. */
export const MAX_OCR_MILLISECONDS = 240_000;
export const MAX_TOTAL_MILLISECONDS = 360_000;
