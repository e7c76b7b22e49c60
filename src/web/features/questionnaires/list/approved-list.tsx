import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ApprovedAnswer } from '../../../../contract/documents/questionnaires.js';
import { api } from '../../../lib/api.js';
import { useFormat } from '../../../lib/use-format.js';
import { useKeptState } from '../../../lib/use-kept-state.js';
import { Button } from '../../../ui/button.js';
import { Directed } from '../../../ui/directed.js';
import { SearchInput } from '../../../ui/forms/search-input.js';
import { Confirm } from '../../../ui/overlays/confirm.js';
import { EmptyState, QueryState } from '../../../ui/states.js';
import { Table } from '../../../ui/table.js';
import { AnswerBadge, WarningBadge } from '../badges.js';
import { refresh } from '../queries.js';

const PAGE = 100;

function AnswerRow({
  answer: { id, question, answer, option, isOpen, text, by, at, stale },
}: {
  answer: ApprovedAnswer;
}): ReactNode {
  const { t } = useTranslation('questionnaires');
  const format = useFormat();
  return (
    <tr className="align-top max-sm:grid max-sm:py-2 max-sm:*:py-1">
      <td className="min-w-56 font-medium">
        <Directed as="p">{question}</Directed>
      </td>
      <td className="min-w-56 space-y-1">
        {(option || (answer !== 'unstated' && !isOpen)) && (
          <AnswerBadge answer={answer} option={option} isOpen={isOpen} />
        )}
        <Directed as="p">{text}</Directed>
      </td>
      <td className="min-w-40 space-y-1 text-muted-foreground">
        <p>{t('approvedBy', { name: by.name ?? t('formerMember'), date: format.date(at) })}</p>
        {stale && <WarningBadge>{t(`stale.${stale}`)}</WarningBadge>}
      </td>
      <td className="text-end">
        <Confirm
          title={t('library.confirmRemove')}
          description={<Directed>{question}</Directed>}
          confirmLabel={t('library.remove')}
          onConfirm={() => api.delete(`/api/approved-answers/${id}`).then(refresh)}
          trigger={
            <Button variant="ghost" size="sm">
              {t('library.remove')}
            </Button>
          }
        />
      </td>
    </tr>
  );
}

export function ApprovedList(): ReactNode {
  const { t } = useTranslation('questionnaires');
  const [search, setSearch] = useKeptState('approved.search', '');
  const [shown, setShown] = useState(PAGE);
  const query = useQuery({
    queryKey: ['questionnaires', 'approved'],
    queryFn: () => api.get('/api/approved-answers'),
  });
  const matching = (answers: ApprovedAnswer[]): ApprovedAnswer[] =>
    answers
      .filter(({ question, text }) => `${question} ${text}`.toLowerCase().includes(search.trim().toLowerCase()))
      .sort((a, b) => Number(Boolean(b.stale)) - Number(Boolean(a.stale)));

  return (
    <QueryState query={query} empty={<EmptyState title={t('library.empty')} description={t('library.emptyHint')} />}>
      {(answers) => (
        <div className="space-y-4">
          <SearchInput
            label={t('search')}
            className="max-w-sm"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
          <Table label={t('library.title')}>
            <thead className="max-sm:hidden">
              <tr>
                <th>{t('question')}</th>
                <th>{t('answer')}</th>
                <th>{t('states.approved')}</th>
                <th>
                  <span className="sr-only">{t('library.remove')}</span>
                </th>
              </tr>
            </thead>
            <tbody>
              {matching(answers)
                .slice(0, shown)
                .map((answer) => (
                  <AnswerRow key={answer.id} answer={answer} />
                ))}
            </tbody>
          </Table>
          {matching(answers).length > shown && (
            <Button variant="outline" onClick={() => setShown(shown + PAGE)}>
              {t('more')}
            </Button>
          )}
        </div>
      )}
    </QueryState>
  );
}
