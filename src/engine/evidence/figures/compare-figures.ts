import { type Figure, hoursOf, readFigures } from './read-figures.js';

/** `breaks`: on the wrong side of a limit. `differs`: another value, where the claim does not say which side is right. */
export type Comparison =
  | { outcome: 'keeps' }
  | { outcome: 'unstated'; limit: Figure }
  | { outcome: 'breaks' | 'differs'; limit: Figure; stated: Figure };

/** A month is 30 days to one writer and a twelfth of a year to another, and a quarter 90 days or 92. */
const CALENDAR_SLACK = 0.03;
/** More of these is always stronger. */
const MINIMUMS = ['character', 'bit', 'tls'];
const COMPARED = [...MINIMUMS, 'attempt', 'percent'];

const sizeOf = (figure: Figure): number => hoursOf(figure) ?? figure.value;
const isTime = (figure: Figure): boolean => hoursOf(figure) !== undefined;

export function isSameAmount(a: Figure, b: Figure): boolean {
  if (!isTime(a) || !isTime(b)) return a.unit === b.unit && a.value === b.value;
  return Math.abs(sizeOf(a) - sizeOf(b)) <= CALENDAR_SLACK * sizeOf(b);
}

/** The figures of a claim that a passage can keep or break. "Immediately" and "continuously" set no number. */
export function readLimits(claim: string): Figure[] {
  return readFigures(claim)
    .filter((figure) => (isTime(figure) ? figure.value > 0 : COMPARED.includes(figure.unit ?? '')))
    .map((figure) => (MINIMUMS.includes(figure.unit ?? '') ? { bound: 'atLeast', ...figure } : figure));
}

/** The passage's figures of the limit's own kind. A time with no role may stand for any. */
function counterparts(limit: Figure, figures: readonly Figure[]): Figure[] {
  if (!isTime(limit)) {
    const amounts = figures.filter(({ unit }) => unit === limit.unit);
    // Beside a minimum, a higher figure is only what is preferred.
    const bounds = amounts.filter(({ bound }) => bound === limit.bound);
    return bounds.length > 0 ? bounds : amounts;
  }
  const times = figures.filter(isTime);
  const alike = times.filter(({ role }) => role === limit.role);
  if (alike.length > 0) return alike;
  // "Deleted within 30 days" answers "kept for at most 90", and "changed every 90 days" answers "expire after 90".
  return times.filter(({ role }) => !role || (!limit.role && limit.bound === 'atMost'));
}

function keeps(stated: Figure, limit: Figure): boolean {
  if (isSameAmount(stated, limit)) return true;
  if (limit.bound === 'atMost') return sizeOf(stated) < sizeOf(limit);
  return limit.bound === 'atLeast' && sizeOf(stated) > sizeOf(limit);
}

/** The worst outcome over the limits. One figure that keeps a limit is enough, as rules often list several cases. */
export function compareFigures(limits: readonly Figure[], passage: string): Comparison {
  const figures = limits.length > 0 ? readFigures(passage) : [];
  const outcomes = limits.map((limit): Comparison => {
    const candidates = counterparts(limit, figures);
    const [stated] = candidates;
    if (!stated) return { outcome: 'unstated', limit };
    if (candidates.some((figure) => keeps(figure, limit))) return { outcome: 'keeps' };
    return { outcome: limit.bound ? 'breaks' : 'differs', limit, stated };
  });
  const worst = ['breaks', 'differs', 'unstated'].flatMap((kind) => outcomes.filter(({ outcome }) => outcome === kind));
  return worst[0] ?? { outcome: 'keeps' };
}
