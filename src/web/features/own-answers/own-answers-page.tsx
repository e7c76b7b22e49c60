import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../../lib/use-format.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import { PortalPage } from '../../shared/portal/portal-page.js';
import { usePolled } from '../../shared/work/queries.js';
import { Badge } from '../../ui/badge.js';
import { Button } from '../../ui/button.js';
import { QueryState } from '../../ui/states.js';
import { Tabs, TabsContent, TabsList, TabsTrigger } from '../../ui/tabs.js';
import { AnswerDialog } from './answer-dialog.js';
import { AnswerList } from './answer-list.js';
import { UnansweredList } from './unanswered-list.js';

export function OwnAnswersPage(): ReactNode {
  const { t } = useTranslation('own-answers');
  const format = useFormat();
  const [tab, setTab] = useKeptState('own-answers.tab', 'unanswered');
  const unanswered = usePolled('/api/unanswered-questions');
  const answers = usePolled('/api/own-answers');
  const write = answers.data && <AnswerDialog trigger={<Button>{t('write')}</Button>} />;
  return (
    <PortalPage title={t('title')} description={t('description')} actions={write}>
      <Tabs value={tab} onValueChange={setTab}>
        <TabsList>
          <TabsTrigger value="unanswered">
            {t('unanswered.title')}
            {unanswered.data && <Badge>{format.number(unanswered.data.total)}</Badge>}
          </TabsTrigger>
          <TabsTrigger value="own">
            {t('own.title')}
            {answers.data && <Badge>{format.number(answers.data.length)}</Badge>}
          </TabsTrigger>
        </TabsList>
        <TabsContent value="unanswered">
          <QueryState query={unanswered}>{(list) => <UnansweredList {...list} />}</QueryState>
        </TabsContent>
        <TabsContent value="own">
          <QueryState query={answers}>{(list) => <AnswerList answers={list} />}</QueryState>
        </TabsContent>
      </Tabs>
    </PortalPage>
  );
}
