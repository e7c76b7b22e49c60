import type { Run } from '../../../../contract/compliance/assessments.js';

/** A person's decision moves no verdict of the machine's, and neither does a run that found nothing new. */
export const isChange = ({ cause, moves }: Run): boolean =>
  moves.length > 0 || (cause !== 'decision' && cause !== 'rerun');

export function latestMoves(history: Run[]): Run['moves'] {
  return history.findLast(isChange)?.moves ?? [];
}
