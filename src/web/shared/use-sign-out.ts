import { useMutation } from '@tanstack/react-query';
import { describeError } from '../lib/describe-error.js';
import { signOut } from '../lib/session.js';
import { toast } from '../lib/toast.js';

export function useSignOut(destination: string): () => void {
  const { mutate } = useMutation({
    mutationFn: () => signOut(destination),
    onError: (error) => toast({ title: describeError(error), tone: 'danger' }),
  });
  return () => mutate();
}
