import { useMutation } from '@tanstack/react-query';
import { api } from '../lib/api.js';
import { describeError } from '../lib/describe-error.js';
import { toast } from '../lib/toast.js';

export function useSignOut(destination: string): () => void {
  const { mutate } = useMutation({
    mutationFn: () => api.post('/api/auth/logout'),
    // A full load leaves nothing of this person's in memory.
    onSuccess: () => location.assign(destination),
    onError: (error) => toast({ title: describeError(error), tone: 'danger' }),
  });
  return () => mutate();
}
