import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { describeError } from './describe-error.js';
import { toast } from './toast.js';

/** For a control that has no form to show its failure in. */
export function useAction<Input = void>(
  mutationFn: (input: Input) => Promise<unknown>,
): UseMutationResult<unknown, Error, Input> {
  return useMutation({ mutationFn, onError: (error) => toast({ tone: 'danger', title: describeError(error) }) });
}
