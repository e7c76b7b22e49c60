export const MEMBERS = 'heldAnswer.count';
export const OVERSEERS = 'heldAnswer.oversee';
export const REVIEWERS = 'heldAnswer.review';
export const EXPERTS = 'heldAnswer.reviewAsExpert';
