export const VOICES = ['female', 'male', 'nonbinary'] as const;
export type Voice = (typeof VOICES)[number];

export const SPEECH_SPEEDS = [0.75, 1, 1.25, 1.5] as const;
export const MAX_SPEECH_CHARACTERS = 12_000;
export const MAX_RECORDING_SECONDS = 60;
export const MAX_RECORDING_BYTES = 2 * 1024 * 1024;

/** Splits at the ends of sentences where it can, then between words, then anywhere. */
export function splitForSpeech(text: string, limit: number): string[] {
  const pieces: string[] = [];
  for (let rest = text.trim(); rest; ) {
    const head = rest.slice(0, limit).replace(/[\ud800-\udbff]$/, '');
    const piece =
      rest.length <= limit ? rest : (/^.*(?:[.!?؟]\s|[。！？])/s.exec(head)?.[0] ?? /^.+\s/s.exec(head)?.[0] ?? head);
    pieces.push(piece.trim());
    rest = rest.slice(piece.length).trim();
  }
  return pieces;
}
