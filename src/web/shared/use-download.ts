import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { describeError } from '../lib/describe-error.js';
import { download, type FileAddress } from '../lib/download.js';
import { toast } from '../lib/toast.js';

/** `mutate(path)` saves a file; a failure becomes a toast with this title. */
export function useDownload(failureTitle: string): UseMutationResult<void, Error, FileAddress> {
  return useMutation({
    mutationFn: download,
    onError: (error) => toast({ tone: 'danger', title: failureTitle, description: describeError(error) }),
  });
}
