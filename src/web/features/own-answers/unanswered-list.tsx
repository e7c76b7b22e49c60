import { MessageCircleQuestion } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import type { UnansweredQuestion, UnansweredQuestions } from '../../../contract/chat/own-answers.js';
import { api } from '../../lib/api.js';
import { useAction } from '../../lib/use-action.js';
import { useFormat } from '../../lib/use-format.js';
import { refresh } from '../../shared/work/queries.js';
import { Button } from '../../ui/button.js';
import { Card } from '../../ui/card.js';
import { Directed } from '../../ui/directed.js';
import { EmptyState } from '../../ui/states.js';
import { AnswerDialog } from './answer-dialog.js';

function Row({ asked }: { asked: UnansweredQuestion }): ReactNode {
  const { t } = useTranslation('own-answers');
  const format = useFormat();
  const textId = useId();
  const { id, question, count, fromEmbeds, lastAskedOn } = asked;
  // Read again even if it fails: a colleague may have been quicker.
  const dismiss = useAction(() => api.delete(`/api/unanswered-questions/${id}`).finally(refresh));
  const facts = [
    t('unanswered.times', { times: count }),
    fromEmbeds > 0 && t('unanswered.fromEmbeds', { times: fromEmbeds }),
    t('unanswered.last', { date: format.day(lastAskedOn) }),
  ];
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3">
      <div className="min-w-0 grow basis-72 space-y-0.5">
        <p id={textId} className="font-medium wrap-anywhere">
          <Directed>{question}</Directed>
        </p>
        <p className="text-xs text-muted-foreground">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <div className="flex flex-wrap items-center gap-2">
        <AnswerDialog
          asked={asked}
          trigger={
            <Button variant="outline" size="sm" aria-describedby={textId}>
              {t('unanswered.answer')}
            </Button>
          }
        />
        <Button
          variant="ghost"
          size="sm"
          aria-describedby={textId}
          loading={dismiss.isPending}
          onClick={() => dismiss.mutate()}
        >
          {t('unanswered.dismiss')}
        </Button>
      </div>
    </li>
  );
}

export function UnansweredList({ questions, total }: UnansweredQuestions): ReactNode {
  const { t } = useTranslation('own-answers');
  if (total === 0) {
    return <EmptyState icon={MessageCircleQuestion} title={t('unanswered.none')} description={t('unanswered.hint')} />;
  }
  return (
    <div className="space-y-3">
      <p className="text-muted-foreground">
        {t('unanswered.hint')} {total > questions.length && t('unanswered.cut', { shown: questions.length, total })}
      </p>
      <Card className="p-0">
        <ul className="divide-y">
          {questions.map((asked) => (
            <Row key={asked.id} asked={asked} />
          ))}
        </ul>
      </Card>
    </div>
  );
}
