import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Rules } from '../../../contract/rules.js';
import { api } from '../../lib/api.js';
import { describeError } from '../../lib/describe-error.js';
import { toast } from '../../lib/toast.js';
import { PortalPage } from '../../shared/portal/portal-page.js';
import { Button } from '../../ui/button.js';
import { QueryState } from '../../ui/states.js';
import { DeadlinesCard, ManagersCard, PrivacyCard, ReviewCard, type RuleProps } from './rule-cards.js';

const PATH = '/api/enterprise/rules';

const filled = (lines: string[]): string[] => lines.filter((line) => line.trim() !== '');

/** Sends only what was changed, so that two administrators do not undo each other's work. */
function RulesForm({ stored }: { stored: Rules }): ReactNode {
  const { t } = useTranslation('rules');
  const queryClient = useQueryClient();
  const [changes, setChanges] = useState<Partial<Rules>>({});
  const save = useMutation({
    mutationFn({ maskingTerms: terms, ...rest }: Partial<Rules>) {
      const maskingTerms = terms && { always: filled(terms.always), never: filled(terms.never) };
      return api.put<Rules, Partial<Rules>>(PATH, { ...rest, maskingTerms });
    },
    async onSuccess(_, sent) {
      // Other pages show which managers are on, too.
      await queryClient.invalidateQueries();
      setChanges((current) => (current === sent ? {} : current));
      toast({ title: t('saved'), tone: 'success' });
    },
    onError: (error) => toast({ title: t('saveFailed'), description: describeError(error), tone: 'danger' }),
  });
  const props: RuleProps = {
    rules: { ...stored, ...changes },
    change: (next) => setChanges((current) => ({ ...current, ...next })),
  };
  const unsaved = Object.keys(changes).length > 0;
  return (
    <form
      className="space-y-6"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate(changes);
      }}
    >
      <ReviewCard {...props} />
      <DeadlinesCard {...props} />
      <ManagersCard {...props} />
      <PrivacyCard {...props} />
      <div className="sticky bottom-0 flex items-center gap-4 border-t bg-background py-3">
        <Button type="submit" disabled={!unsaved} loading={save.isPending}>
          {t('save')}
        </Button>
        <p role="status" className="text-muted-foreground">
          {unsaved && t('unsaved')}
        </p>
      </div>
    </form>
  );
}

export function RulesPage(): ReactNode {
  const { t } = useTranslation('rules');
  const query = useQuery({ queryKey: ['rules'], queryFn: () => api.get<Rules>(PATH), staleTime: 0 });
  return (
    <PortalPage title={t('title')} description={t('description')}>
      <QueryState query={query}>{(stored) => <RulesForm stored={stored} />}</QueryState>
    </PortalPage>
  );
}
