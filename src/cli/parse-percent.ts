import { InvalidArgumentError } from 'commander';

/** Apart from 1, so that a pipeline can tell a weak policy from a broken run. */
export const BELOW_THRESHOLD = 2;

export function parsePercent(value: string): number {
  if (!/^\d+(\.\d+)?$/.test(value) || Number(value) > 100)
    throw new InvalidArgumentError('Give a number from 0 to 100.');
  return Number(value);
}
