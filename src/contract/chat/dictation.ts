import { z } from 'zod';

/** GET /api/dictation: where audio may go when the device cannot recognise it. */
export const dictationOptionsSchema = z.object({
  /** Whether the operator has a transcription service. */
  transcription: z.boolean(),
  /** Whether this person may agree to the service of the browser's vendor. */
  vendorAllowed: z.boolean(),
});
export type DictationOptions = z.infer<typeof dictationOptionsSchema>;

/** POST /api/transcriptions. */
export const transcriptionSchema = z.object({ text: z.string() });
export type Transcription = z.infer<typeof transcriptionSchema>;
