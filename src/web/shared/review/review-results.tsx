import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { reportPath, type StoredReview } from '../../../contract/documents/reviews.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import { Alert } from '../../ui/alert.js';
import { Card, CardHeader } from '../../ui/card.js';
import { Directed } from '../../ui/directed.js';
import { Sheet } from '../../ui/overlays/sheet.js';
import { Tabs, TabsContent, TabsList, TabsTrigger } from '../../ui/tabs.js';
import { VerdictBadge } from './badges.js';
import { ExportMenu } from './export-menu.js';
import { FindingDetails } from './finding-details.js';
import { FindingList } from './finding-list.js';
import { KindPicker } from './kind-picker.js';
import type { ReviewOrder } from './review-form.js';
import { ReviewScores } from './review-scores.js';
import { ReviewSummary } from './review-summary.js';
import { ThemeChart } from './theme-chart.js';

interface ReviewResultsProps {
  review: Pick<StoredReview, 'id' | 'documentName' | 'standardName' | 'analysis'>;
  /** Lets the reader correct the kind of document, which reviews it again. */
  onReview?(order: ReviewOrder): void;
}

export function ReviewResults({ review, onReview }: ReviewResultsProps): ReactNode {
  const { t } = useTranslation('review');
  const { id, documentName, standardName, analysis } = review;
  const [tab, setTab] = useKeptState(`review.${id}.tab`, 'summary');
  const [theme, setTheme] = useKeptState<string | undefined>(`review.${id}.theme`, undefined);
  const [openClause, setOpenClause] = useState<string>();
  const opened = analysis.findings.find(({ clause }) => clause === openClause);
  const showTheme = (chosen: string) => {
    setTheme(chosen);
    setTab('findings');
  };

  return (
    <Card className="space-y-4 max-sm:p-4">
      <CardHeader
        title={t('results.title')}
        description={
          <>
            <Directed>{documentName}</Directed> · <Directed>{standardName}</Directed> · {analysis.documentKind.label}
          </>
        }
        actions={<ExportMenu path={reportPath(id)} />}
      />
      {analysis.notices.map(({ code, text }) => (
        <Alert key={text} tone={code === 'checklist' ? 'accent' : 'warning'}>
          {text}
        </Alert>
      ))}
      <ReviewScores analysis={analysis} />
      {onReview && <KindPicker review={review} onReview={onReview} />}
      <Tabs value={tab} onValueChange={setTab}>
        <TabsList aria-label={t('results.tabs.label')}>
          <TabsTrigger value="summary">{t('results.tabs.summary')}</TabsTrigger>
          <TabsTrigger value="findings">{t('results.tabs.findings')}</TabsTrigger>
          <TabsTrigger value="themes">{t('results.tabs.themes')}</TabsTrigger>
        </TabsList>
        <TabsContent value="summary">
          <ReviewSummary analysis={analysis} onOpen={setOpenClause} />
        </TabsContent>
        <TabsContent value="findings">
          <FindingList
            reviewId={id}
            findings={analysis.findings}
            themes={analysis.themes}
            theme={theme}
            onThemeChange={setTheme}
          />
        </TabsContent>
        <TabsContent value="themes">
          <ThemeChart themes={analysis.themes} onChoose={showTheme} />
        </TabsContent>
      </Tabs>
      <p className="border-t pt-4 text-xs leading-relaxed text-muted-foreground">
        {analysis.method.description} {analysis.disclaimer}
      </p>
      {opened && (
        <Sheet
          open
          onOpenChange={() => setOpenClause(undefined)}
          title={<Directed>{`${opened.clause} ${opened.title}`}</Directed>}
          description={<VerdictBadge verdict={opened.verdict} />}
        >
          <FindingDetails finding={opened} />
        </Sheet>
      )}
    </Card>
  );
}
