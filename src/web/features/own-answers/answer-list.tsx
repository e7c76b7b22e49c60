import { PenLine } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import type { StoredOwnAnswer } from '../../../contract/chat/own-answers.js';
import { api } from '../../lib/api.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import { refresh } from '../../shared/work/queries.js';
import { Badge } from '../../ui/badge.js';
import { Button } from '../../ui/button.js';
import { Card } from '../../ui/card.js';
import { Directed } from '../../ui/directed.js';
import { SearchInput } from '../../ui/forms/search-input.js';
import { Confirm } from '../../ui/overlays/confirm.js';
import { EmptyState } from '../../ui/states.js';
import { AnswerDialog } from './answer-dialog.js';
import { useClauseLabel } from './use-standards.js';

function Row({ stored }: { stored: StoredOwnAnswer }): ReactNode {
  const { t } = useTranslation(['own-answers', 'common']);
  const labelOf = useClauseLabel();
  const textId = useId();
  const { id, questions, answer, clauses } = stored;
  return (
    <li className="flex flex-wrap items-start gap-x-4 gap-y-2 px-4 py-3">
      <div className="min-w-0 grow basis-72 space-y-1 wrap-anywhere">
        <p id={textId} className="font-medium">
          <Directed>{questions[0]}</Directed>
        </p>
        <p className="line-clamp-3 whitespace-pre-line text-muted-foreground">
          <Directed>{answer}</Directed>
        </p>
        <p className="flex flex-wrap items-center gap-1.5 text-xs text-muted-foreground">
          {t('own.wordings', { number: questions.length })}
          {clauses.map((key) => (
            <Badge key={key} tone="accent" dir="ltr" className="h-auto max-w-full py-0.5 whitespace-normal">
              {labelOf(key)}
            </Badge>
          ))}
        </p>
      </div>
      <div className="flex flex-wrap items-center gap-2">
        <AnswerDialog
          stored={stored}
          trigger={
            <Button variant="outline" size="sm" aria-describedby={textId}>
              {t('own.edit')}
            </Button>
          }
        />
        <Confirm
          title={t('own.confirmDelete')}
          description={t('own.deleteWarning')}
          confirmLabel={t('common:delete')}
          onConfirm={() => api.delete(`/api/own-answers/${id}`).then(refresh)}
          trigger={
            <Button variant="ghost" size="sm" aria-describedby={textId}>
              {t('common:delete')}
            </Button>
          }
        />
      </div>
    </li>
  );
}

export function AnswerList({ answers }: { answers: StoredOwnAnswer[] }): ReactNode {
  const { t } = useTranslation('own-answers');
  const [search, setSearch] = useKeptState('own-answers.search', '');
  if (answers.length === 0) return <EmptyState icon={PenLine} title={t('own.none')} description={t('own.noneHint')} />;
  const sought = search.trim().toLowerCase();
  const found = answers.filter(({ questions, answer }) =>
    [...questions, answer].some((text) => text.toLowerCase().includes(sought)),
  );
  return (
    <div className="space-y-3">
      <SearchInput
        label={t('own.search')}
        className="max-w-xs"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      {found.length === 0 ? (
        <EmptyState title={t('own.noMatch')} />
      ) : (
        <Card className="p-0">
          <ul className="divide-y">
            {found.map((stored) => (
              <Row key={stored.id} stored={stored} />
            ))}
          </ul>
        </Card>
      )}
    </div>
  );
}
