export const PLAN_IDS = ['free', 'pro', 'enterprise'] as const;
export type PlanId = (typeof PLAN_IDS)[number];

export const UNLIMITED = -1;

export interface Plan {
  /** US dollars a month; Pro is billed by the year, and Enterprise starts here. */
  price: number;
  annualPrice: number;
  questionsLimit: number;
  reviewsLimit: number;
  pagesLimit: number;
  /** Sentences or list items in an answer. */
  answerItemsLimit: number;
  /** Hours after a conversation's last message; an Enterprise organisation sets its own. */
  retentionHours: number | null;
  /** Web search, the Sources block and follow-up questions. */
  paidFeatures: boolean;
}

export const PLANS: Record<PlanId, Plan> = {
  free: {
    price: 0,
    annualPrice: 0,
    questionsLimit: 10,
    reviewsLimit: 2,
    pagesLimit: 5,
    answerItemsLimit: 5,
    retentionHours: 24,
    paidFeatures: false,
  },
  pro: {
    price: 25,
    annualPrice: 300,
    questionsLimit: 150,
    reviewsLimit: 15,
    pagesLimit: 25,
    answerItemsLimit: UNLIMITED,
    retentionHours: 90 * 24,
    paidFeatures: true,
  },
  enterprise: {
    price: 499,
    annualPrice: 499 * 12,
    questionsLimit: UNLIMITED,
    reviewsLimit: UNLIMITED,
    pagesLimit: 500,
    answerItemsLimit: UNLIMITED,
    retentionHours: null,
    paidFeatures: true,
  },
};

export const ADD_ONS = {
  questions: { amount: 100, price: 20 },
  reviews: { amount: 10, price: 20 },
} as const;

/** US dollars a month for 1 to 12 instances; more than 12 cost the same as 12. */
export const ENTERPRISE_VOLUME_PRICES = [499, 950, 1299, 1798, 1999, 2398, 2747, 2999, 3332, 3665, 3998, 3999] as const;
export const ENTERPRISE_FAIR_USE_QUESTIONS = 10_000;
export const DEMO_QUESTIONS = 5;
