import { z } from 'zod';

export const COLUMN_ROLES = ['id', 'text', 'title', 'group'] as const;
/** In place of a column, to say that there is none. */
export const NO_COLUMN = '-';

const column = z
  .string()
  .trim()
  .min(1)
  .max(200)
  .optional()
  .describe(`A column's letter or name, or "${NO_COLUMN}" for none`);

/** What a person says about a spreadsheet. Whatever is left out is found from the cells. */
export const tableChoiceSchema = z.object({
  sheet: z.string().min(1).max(200).optional(),
  headerRow: z.coerce.number().int().min(0).max(100_000).optional().describe('From 1, or 0 for none'),
  id: column,
  text: column,
  title: column,
  group: column,
});
export type TableChoice = z.infer<typeof tableChoiceSchema>;

/** How a spreadsheet was read. Of several sheets, the header and columns are those of the first. */
export const tableLayoutSchema = z.object({
  sheets: z.array(z.object({ name: z.string(), isRead: z.boolean() })),
  headerRow: z.number(),
  /** One with no header is named by its first cell. */
  columns: z.array(z.object({ letter: z.string(), name: z.string() })),
  chosen: z.partialRecord(z.enum(COLUMN_ROLES), z.string()),
});
export type TableLayout = z.infer<typeof tableLayoutSchema>;
