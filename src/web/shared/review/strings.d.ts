interface Strings {
  review: typeof import('../../locales/en/review.json');
}
