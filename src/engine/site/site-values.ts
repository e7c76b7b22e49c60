import { formatDollars } from '../../contract/commerce/format-dollars.js';
import { ADD_ONS, ENTERPRISE_VOLUME_PRICES, PLANS } from '../../contract/commerce/plans.js';
import type { Language } from '../../contract/languages.js';
import { MAX_PUBLIC_FILE_BYTES } from '../../contract/limits.js';
import type { Knowledge } from '../knowledge/knowledge.js';

/** What `{{name}}` stands for in the site's content. Prices and limits come from the plan table, so they cannot drift. */
export function siteValues({ catalogues }: Knowledge, language: Language): Record<string, string | number> {
  const { free, pro, enterprise } = PLANS;
  const dollars = (amount: number) => formatDollars(amount, language);
  return {
    freeQuestions: free.questionsLimit,
    freeReviews: free.reviewsLimit,
    freePages: free.pagesLimit,
    freeHours: free.retentionHours ?? 0,
    proQuestions: pro.questionsLimit,
    proReviews: pro.reviewsLimit,
    proPages: pro.pagesLimit,
    proDays: (pro.retentionHours ?? 0) / 24,
    proMonth: dollars(pro.price),
    proYear: dollars(pro.annualPrice),
    enterprisePrice: dollars(enterprise.price),
    enterpriseTopPrice: dollars(Math.max(...ENTERPRISE_VOLUME_PRICES)),
    extraQuestions: ADD_ONS.questions.amount,
    extraQuestionsPrice: dollars(ADD_ONS.questions.price),
    extraReviews: ADD_ONS.reviews.amount,
    extraReviewsPrice: dollars(ADD_ONS.reviews.price),
    fileMegabytes: MAX_PUBLIC_FILE_BYTES / 2 ** 20,
    standards: new Intl.ListFormat(language).format(
      catalogues.filter(({ kind }) => kind !== 'checklist').map(({ name }) => name),
    ),
  };
}
