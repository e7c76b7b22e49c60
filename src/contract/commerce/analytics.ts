export const ANALYTICS_EVENTS = [
  'advanced_mode_toggle',
  'voice_toggle',
  'document_review_toggle',
  'signup_interest',
] as const;
export type AnalyticsEvent = (typeof ANALYTICS_EVENTS)[number];

export const ANALYTICS_DAYS = 30;
