/** Class lists that several components of the kit share. Text is 16 px on phones, where less makes iOS zoom. */
export const CONTROL =
  'w-full min-w-0 rounded-lg border border-input bg-card px-3 text-base shadow-card placeholder:text-muted-foreground focus-visible:-outline-offset-1 disabled:opacity-50 aria-invalid:border-danger sm:text-sm';

export const POPUP = 'z-50 animate-appear overflow-y-auto rounded-lg border bg-card p-1 shadow-float';

export const POPUP_ITEM =
  'flex cursor-default items-center gap-2 rounded-md px-2 py-1.5 text-sm outline-hidden select-none data-disabled:opacity-50 data-highlighted:bg-accent-soft data-highlighted:text-accent';

export const TONES = {
  neutral: 'bg-muted text-muted-foreground',
  accent: 'bg-accent-soft text-accent',
  success: 'bg-success-soft text-success',
  warning: 'bg-warning-soft text-warning',
  danger: 'bg-danger-soft text-danger',
} as const;
export type Tone = keyof typeof TONES;
