import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Rules } from '../../../contract/oversight/rules.js';
import { api, isChangedMeanwhile } from '../../lib/api.js';
import { describeError } from '../../lib/describe-error.js';
import { toast } from '../../lib/toast.js';
import { PortalPage } from '../../shared/portal/portal-page.js';
import { Button } from '../../ui/button.js';
import { ChangedMeanwhile } from '../../ui/forms/changed-meanwhile.js';
import { QueryState } from '../../ui/states.js';
import { DeadlinesCard, ManagersCard, PrivacyCard, ReviewCard, type RuleProps } from './rule-cards.js';
import { useRuleLines } from './use-rule-lines.js';
import { useRulesEdit } from './use-rules-edit.js';

const PATH = '/api/enterprise/rules';

const filled = (lines: string[]): string[] => lines.filter((line) => line.trim() !== '');

/** Sends only what was changed, so that two administrators do not undo each other's work. */
function RulesForm({ stored }: { stored: Rules }): ReactNode {
  const { t } = useTranslation(['rules', 'common']);
  const queryClient = useQueryClient();
  const edit = useRulesEdit(stored);
  const { changes } = edit;
  const lines = useRuleLines(stored);
  const save = useMutation({
    mutationFn({ maskingTerms: terms, ...rest }: Partial<Rules>) {
      const maskingTerms = terms && { always: filled(terms.always), never: filled(terms.never) };
      return api.put(PATH, { ...rest, maskingTerms, seen: edit.seen });
    },
    async onSuccess(saved, sent) {
      queryClient.setQueryData(['rules'], saved);
      edit.settle(sent, saved);
      // Other pages show which managers are on, too.
      await queryClient.invalidateQueries();
      toast({ title: t('saved'), tone: 'success' });
    },
    onError(error) {
      if (isChangedMeanwhile(error)) return queryClient.invalidateQueries({ queryKey: ['rules'] });
      return toast({ title: t('saveFailed'), description: describeError(error), tone: 'danger' });
    },
  });
  const props: RuleProps = { rules: { ...stored, ...changes }, change: edit.change };
  const unsaved = Object.keys(changes).length > 0;
  const isOutdated = edit.outdated.length > 0 && !save.isPending;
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
      <div className="sticky bottom-0 flex flex-wrap items-center gap-x-4 gap-y-3 border-t bg-background py-3">
        {isOutdated && (
          <div className="max-h-[50dvh] w-full overflow-y-auto">
            <ChangedMeanwhile
              values={edit.outdated.flatMap((name) => lines[name])}
              onDiscard={edit.discard}
              onKeep={edit.keep}
            />
          </div>
        )}
        <Button type="submit" disabled={!unsaved || isOutdated} loading={save.isPending}>
          {t('save')}
        </Button>
        {unsaved && !isOutdated && (
          <Button variant="ghost" onClick={edit.discard}>
            {t('common:edit.discard')}
          </Button>
        )}
        <p role="status" className="text-muted-foreground">
          {unsaved && t('unsaved')}
        </p>
      </div>
    </form>
  );
}

export function RulesPage(): ReactNode {
  const { t } = useTranslation('rules');
  const query = useQuery({ queryKey: ['rules'], queryFn: () => api.get(PATH), staleTime: 0 });
  return (
    <PortalPage title={t('title')} description={t('description')}>
      <QueryState query={query}>{(stored) => <RulesForm stored={stored} />}</QueryState>
    </PortalPage>
  );
}
